import { render, screen } from '@testing-library/react';
import { lazy, Suspense, useEffect } from 'react';
import { expect, test, vi } from 'vitest';

test('a test that has found a part that loads on demand also finds its effects run', async () => {
  const effect = vi.fn();
  function Page() {
    useEffect(() => void effect(), []);
    return <h1>Loaded</h1>;
  }
  const Lazy = lazy(async () => ({ default: Page }));
  // A timer that is due at once is the worst case: it goes before React's task.
  const { setTimeout } = globalThis;
  vi.stubGlobal('setTimeout', (action, delay) =>
    delay === 0 ? queueMicrotask(action) : setTimeout(action, delay),
  );
  render(
    <Suspense>
      <Lazy />
    </Suspense>,
  );
  await screen.findByRole('heading');
  expect(effect).toHaveBeenCalledOnce();
});

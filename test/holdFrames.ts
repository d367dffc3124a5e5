import { act } from '@testing-library/react';
import { vi } from 'vitest';

/** Takes over the frames, and returns a function that runs some. */
export function holdFrames() {
  const due = new Map();
  let [now, requests] = [0, 0];
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    due.set(++requests, callback);
    return requests;
  });
  vi.stubGlobal('cancelAnimationFrame', (request) => due.delete(request));
  function run(count, milliseconds) {
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      const callbacks = [...due.values()];
      due.clear();
      act(() => callbacks.forEach((callback) => callback(now)));
    }
  }
  return { run, due };
}

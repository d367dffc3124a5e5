import { act, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Figures } from '../../../src/components/figures/Figures.tsx';
import { loadFigure } from '../../../src/components/figures/registry.ts';
import { SceneContext } from '../../../src/store/sceneContext.ts';
import { createSceneStore } from '../../../src/store/sceneStore.ts';

async function show(figures) {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await Promise.all(['track', 'plane'].map(loadFigure));
  const store = createSceneStore({ vAx: 1 }, { id: 'x', title: 'X', figures });
  await act(async () =>
    render(
      <SceneContext value={store}>
        <Figures />
      </SceneContext>,
    ),
  );
  return store;
}

test('a figure that throws says why, and leaves its neighbour standing', async () => {
  await show({ plane: ['elipse'], track: [] });
  expect(screen.getByRole('alert')).toHaveTextContent(
    /no layer “elipse”.*ellipse/,
  );
  expect(screen.getByRole('img', { name: /on a track/ })).toBeInTheDocument();
});

test('an unknown figure is told the known ones', async () => {
  await show({ trak: [] });
  expect(screen.getByRole('alert')).toHaveTextContent(
    /no figure “trak”.*track/,
  );
});

test('a broken figure is tried again at the next step', async () => {
  const store = await show({ plane: ['elipse'] });
  act(() =>
    store
      .getState()
      .actions.enter({ id: 'y', title: 'Y', figures: { plane: ['ellipse'] } }),
  );
  expect(
    screen.getByRole('img', { name: /energy ellipse/ }),
  ).toBeInTheDocument();
});

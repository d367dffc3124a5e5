import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readScene, writeScene } from '../../../src/formats/index.ts';
import { PRESETS } from '../../../src/tools/lab/presets.ts';
import { setMass } from '../../../src/tools/lab/store/ballEdits.ts';
import { advanced } from '../../../src/tools/lab/store/timeline.ts';
import { ball } from '../../physics/balls.ts';

/** The Lab as a page that has just loaded finds it. */
async function load() {
  vi.resetModules();
  const { tabLab, suspendTabLab } =
    await import('../../../src/tools/lab/store/tabLab.ts');
  const store = tabLab();
  return {
    ...store.getState().actions,
    state: store.getState,
    leave: suspendTabLab,
  };
}

const earlierScenes = () =>
  JSON.parse(localStorage.getItem('carom.lab')).earlier.map(({ scene }) =>
    readScene(scene),
  );

test('the first release’s scene and earlier scenes outlast the first save', async () => {
  const saved = JSON.parse(
    readFileSync('test/fixtures/version-1/saved-lab.json', 'utf8'),
  );
  const shelved = [PRESETS[2].scene, PRESETS[1].scene];
  localStorage.setItem(
    'carom.lab',
    JSON.stringify({ ...saved, shelf: shelved.map(writeScene) }),
  );
  const lab = await load();
  lab.change(setMass(0, 7));
  expect(lab.state().scene.title).toBe('Sticking together');
  expect(earlierScenes()).toMatchObject(shelved);
});

test('the tenth replaced scene does not push out the first', async () => {
  const lab = await load();
  const masses = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
  for (const mass of masses) {
    lab.change(setMass(0, mass));
    lab.open({ scene: PRESETS[0].scene });
  }
  expect(earlierScenes().map(({ balls }) => balls[0].mass)).toEqual(
    masses.toReversed(),
  );
});

test('a reload finds the place in a run of 12,000 collisions', async () => {
  const lab = await load();
  // The ball starts in the middle of 1 m of free play, so it hits a wall at 0.5 s, 1.5 s and so on.
  lab.open({
    scene: { box: { width: 2, height: 2 }, balls: [ball([1, 1], [1, 0])] },
  });
  for (let leap = 0; leap < 12; leap++)
    lab.seek((timeline) => advanced(timeline, 1000, false));
  lab.leave();
  expect((await load()).state().timeline.cursor).toEqual({
    time: 12_000,
    passed: 12_000,
  });
});

test('a reload keeps the latest part of a history that is too large to save', async () => {
  const lab = await load();
  lab.open(PRESETS.find(({ scene }) => scene.title === 'A small gas'));
  for (let mass = 2; mass <= 60; mass++) lab.change(setMass(0, mass));
  expect(sessionStorage.getItem('carom.lab.tab').length).toBeLessThan(400_000);
  const reloaded = await load();
  reloaded.undo();
  expect(reloaded.state().scene.balls[0].mass).toBe(59);
});

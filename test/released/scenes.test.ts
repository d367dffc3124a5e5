// These were saved by the first release, and must open in every later one.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readScene } from '../../src/formats/index.ts';
import { readLinkedScene } from '../../src/formats/sceneLink.ts';

const fixture = (name) =>
  readFileSync(`test/fixtures/version-1/${name}.json`, 'utf8');

function sceneIn(name) {
  const { format, version, ...scene } = JSON.parse(fixture(name));
  expect([format, version]).toEqual(['carom-scene', 1]);
  return scene;
}

test.each(['cradle', 'pinball', 'sticking'])(
  'the file and the link of %s open whole',
  (name) => {
    expect(readScene(fixture(name))).toEqual(sceneIn(name));
    const link = JSON.parse(fixture('links'))[name];
    expect(readLinkedScene(link.replace('#/lab?scene=', ''))).toEqual(
      sceneIn(name),
    );
  },
);

test('work saved in the browser opens whole', async () => {
  localStorage.setItem('carom.lab', fixture('saved-lab'));
  vi.resetModules();
  const { savedLab } = await import('../../src/tools/lab/store/savedLab.ts');
  const scene = sceneIn('sticking');
  expect(savedLab()).toEqual({
    scene,
    opened: scene,
    shown: ['velocity', 'trails'],
  });
});

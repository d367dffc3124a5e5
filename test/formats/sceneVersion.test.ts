import { expect, test } from 'vitest';
import { readScene, writeScene } from '../../src/formats/sceneFile.ts';
import { readLinkedScene, sceneLink } from '../../src/formats/sceneLink.ts';
import { ball } from './scenes.ts';

const balls = [ball(1, 1), ball(3, 1)];
const box = { width: 5, height: 2 };

test.each([
  [{ box, restitution: 0.5 }, 1],
  [{ box, wallRestitution: 1 }, 1],
  [{ wallRestitution: 0.5 }, 1],
  [{ springEnergy: 0 }, 1],
  [{ box, wallRestitution: 0 }, 2],
  [{ springEnergy: 2.5 }, 2],
])(
  'a scene with %j is written as version %i, and read back',
  (fields, version) => {
    const scene = { balls, ...fields };
    const file = writeScene(scene);
    const link = sceneLink(scene).split('=')[1];
    expect([JSON.parse(file).version, Number(link.split('.')[0])]).toEqual([
      version,
      version,
    ]);
    expect(readScene(file)).toEqual(scene);
    expect(readLinkedScene(link)).toEqual(scene);
  },
);

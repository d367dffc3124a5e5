import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readScene, writeScene } from '../../src/formats/index.ts';
import { anyScene, ball } from './scenes.ts';

const scene = {
  title: 'Two',
  box: { width: 4, height: 4 },
  restitution: 0.5,
  balls: [
    ball(1, 1, { velocity: { x: 1.5, y: 0 } }),
    ball(3, 1, { fixed: true }),
  ],
};
const file = (changes) =>
  JSON.stringify({ format: 'carom-scene', version: 1, ...scene, ...changes });
const withSecond = (second) => file({ balls: [scene.balls[0], second] });

test('any valid scene survives a file exactly', () => {
  fc.assert(
    fc.property(
      anyScene,
      (any) => void expect(readScene(writeScene(any))).toStrictEqual(any),
    ),
  );
});

test('a file is the scene as JSON, with its format and version', () => {
  expect(JSON.parse(writeScene(scene))).toEqual({
    format: 'carom-scene',
    version: 1,
    ...scene,
  });
});

test.each([
  ['a byte-order mark', `\ufeff${file({})}`],
  [
    'CRLF and tabs',
    JSON.stringify(JSON.parse(file({})), null, '\t').replaceAll('\n', '\r\n'),
  ],
  [
    'keys in another order',
    JSON.stringify(
      Object.fromEntries(Object.entries(JSON.parse(file({}))).reverse()),
    ),
  ],
  [
    'unknown keys',
    file({
      author: 'x',
      balls: scene.balls.map((one) => ({ ...one, colour: 'red' })),
    }),
  ],
  ['numbers in quotes', file({}).replace(/:([\d.]+)/g, ':"$1"')],
  ['a decimal comma in quotes', file({ restitution: '0,5' })],
  ['null for what is left out', file({ track: null })],
])('%s reads as the clean file does', (_, text) => {
  expect(readScene(text)).toStrictEqual(scene);
});

test('touching balls are fine, to within a billionth of the radii', () => {
  expect(readScene(withSecond(ball(2 - 5e-10, 1))).balls).toHaveLength(2);
  expect(() => readScene(withSecond(ball(2 - 5e-9, 1)))).toThrow('overlap');
});

describe('a refusal names the ball, the field and the cause', () => {
  test.each([
    [
      withSecond(ball(3, 1, { mass: 0 })),
      'Ball B: balls[1].mass must be above zero, not 0.',
    ],
    [
      withSecond(ball(3, 1, { radius: -1 })),
      'Ball B: balls[1].radius must be above zero, not -1.',
    ],
    [
      withSecond(ball(3, 1, { mass: undefined })),
      'Ball B: balls[1].mass is missing.',
    ],
    [
      withSecond(ball(3, null)),
      'Ball B: balls[1].position.y must be a finite number, not null.',
    ],
    [
      withSecond(ball(3, 77)).replace('77', '1e999'),
      'Ball B: balls[1].position.y must be a finite number, not Infinity.',
    ],
    [
      withSecond(ball(3, 1, { mass: '1,200' })),
      'balls[1].mass must be a number. “1,200” could mean 1200 or 1.2',
    ],
    [
      withSecond(ball(3, 1, { mass: 1e300 })),
      'Ball B: balls[1].mass must be from 1e-60 to 1e+60',
    ],
    [
      withSecond(ball(3, 1, { position: [3, 1] })),
      'balls[1].position must be an object { x, y }, not a list.',
    ],
    [
      withSecond(ball(3.6, 1)),
      'Ball B: balls[1].position.x puts the ball outside the box: it must be from 0.5 to 3.5',
    ],
    [
      withSecond(ball(1.5, 1)),
      'Ball B: balls[1].position makes it overlap balls[0]',
    ],
    [
      withSecond(ball(3, 1, { fixed: true, velocity: { x: 1, y: 0 } })),
      'Ball B: balls[1].velocity must be zero for a fixed ball',
    ],
    [
      file({ track: true, balls: [ball(1, 1), ball(3, 2)] }),
      'Ball B: balls[1].position.y must be 1 like the first ball’s on a track',
    ],
    [file({ restitution: 1.5 }), 'restitution must be from 0 to 1, not 1.5.'],
    [
      file({ balls: Array(101).fill(ball(1, 1)) }),
      'balls must number at most 100, not 101.',
    ],
    [file({}).slice(0, -9), 'its JSON is broken or cut short'],
    ['{ "name": "my-package", "version": 1 }', 'not a Carom scene'],
    ['null', 'not a Carom scene'],
    [' ', 'This file is empty.'],
    [file({ version: 3 }), 'version 3, from a newer Carom'],
    [
      file({ wallRestitution: 1.2 }),
      'wallRestitution must be from 0 to 1, not 1.2',
    ],
    [file({ springEnergy: -1 }), 'springEnergy must be from 0'],
    [file({ springEnergy: 1, balls: [] }), 'springEnergy needs two balls'],
    [file({ notes: 'é'.repeat(600_000) }), 'over 1 MB'],
  ])('%#: …', (text, message) => {
    expect(() => readScene(text)).toThrow(message);
  });
});

test('a scene that could not be read back is not written', () => {
  expect(() => writeScene({ balls: [ball(0, 0, { mass: NaN })] })).toThrow(
    'Ball A: balls[0].mass must be a finite number, not NaN.',
  );
});

test('a mangled file is either still a scene, or refused in the reader’s own words', () => {
  const junk = fc.constantFrom(
    '',
    '"',
    'null',
    '[]',
    '{}',
    '-',
    '1e999',
    'true',
    '"x"',
    ',',
    '0',
  );
  const ours =
    /^(Ball [A-Z]+: |This |(box|balls|restitution|title|track|version)\b)/;
  fc.assert(
    fc.property(fc.nat(), junk, (place, replacement) => {
      const tokens = file({}).match(/"[^"]*"|\{[^{}]*\}|[\w.]+|./g);
      const text = tokens.with(place % tokens.length, replacement).join('');
      let outcome;
      try {
        outcome = `This is fine: ${writeScene(readScene(text))}`;
      } catch (error) {
        outcome = error.message;
      }
      expect(outcome).toMatch(ours);
      expect(outcome).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 2000 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneLink } from '../../src/formats/index.ts';
import { readLinkedScene } from '../../src/formats/sceneLink.ts';
import { anyScene, ball } from './scenes.ts';

const valueOf = (link) =>
  new URLSearchParams(
    new URL(link, 'https://example.org/').hash.split('?')[1],
  ).get('scene');
const value = valueOf(
  sceneLink({ title: 'Two', balls: [ball(1, 1), ball(3, 1.25)] }),
);

test('any valid scene survives a link exactly, in characters that need no escaping', () => {
  fc.assert(
    fc.property(anyScene, (scene) => {
      const link = sceneLink(scene);
      expect(link).toMatch(/^#\/lab\?scene=[\w.-]+$/);
      expect(readLinkedScene(valueOf(link))).toStrictEqual(scene);
    }),
  );
});

test('a link cut short anywhere, or changed in any one character, says so', () => {
  for (let place = 0; place < value.length; place++) {
    const other = value[place] === '7' ? '8' : '7';
    for (const mangled of [
      value.slice(0, place),
      value.slice(0, place) + other + value.slice(place + 1),
    ])
      expect(() => readLinkedScene(mangled)).toThrow('cut short, or changed');
  }
});

test('the punctuation of a sentence around a link does no harm', () => {
  expect(readLinkedScene(`${value}).`).title).toBe('Two');
});

import { expect, test } from 'vitest';
import { chevronsOf } from '../../../src/components/plot/halo.ts';
import { frameOf } from '../../../src/components/plot/view.ts';
import { toDegrees, vec } from '../../../src/physics/vec.ts';

const VIEW = { centreX: 0, centreY: 0, scaleX: 50, scaleY: 50, turn: 0 };

/** In degrees anticlockwise from the right of the screen. */
function directions(handle, view = {}) {
  const frame = frameOf({ ...VIEW, ...view }, { width: 300, height: 200 });
  return chevronsOf({ at: vec(1, 1), ...handle }, frame)
    .map(({ x, y }) => Math.round(toDegrees(vec(x, -y)) + 360) % 360)
    .sort((a, b) => a - b);
}

test('a free point has four chevrons', () => {
  expect(directions({})).toEqual([0, 90, 180, 270]);
});

test('a point that slides has two, along its line as that is drawn', () => {
  const ways = [vec(2, 1)];
  expect(directions({ ways }, { scaleY: 100 })).toEqual([45, 225]);
  expect(directions({ ways: [vec(0, 3)] }, { turn: 30 })).toEqual([60, 240]);
});

test('a tip has no chevron on its own arrow', () => {
  const tail = vec(-1, 1);
  expect(directions({ tail })).toEqual([0, 90, 270]);
  expect(directions({ tail, ways: [vec(1, 0)] })).toEqual([0]);
});

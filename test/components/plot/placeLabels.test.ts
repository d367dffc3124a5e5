import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeLabels } from '../../../src/components/plot/placeLabels.ts';

const PLOT = { width: 300, height: 200 };
const RIGHT = { x: 1, y: 0 };

function label(id, x, y, more = {}) {
  return {
    id,
    anchors: [{ x, y }],
    toward: RIGHT,
    gap: 6,
    width: 40,
    height: 20,
    ...more,
  };
}

test('a label with room stands on its preferred side, at its gap', () => {
  const place = placeLabels([label('a', 100, 100)], [], PLOT).get('a');
  expect(place).toMatchObject({ left: 106, top: 90 });
});

test('a label steps off an arrow', () => {
  const arrow = {
    from: { x: 100, y: 100 },
    to: { x: 200, y: 100 },
    weight: 14,
  };
  const { top, left } = placeLabels([label('a', 100, 100)], [arrow], PLOT).get(
    'a',
  );
  expect(top > 100 || top + 20 < 100 || left + 40 < 100).toBe(true);
});

test('a wide label goes further to clear a crowd, but a narrow one stays by its point', () => {
  const crowd = {
    centre: { x: 100, y: 100 },
    radius: 40,
    solid: true,
    weight: 12,
  };
  const leftOf = (width) =>
    placeLabels([label('a', 100, 100, { width })], [crowd], PLOT).get('a').left;
  expect(leftOf(120)).toBeGreaterThan(140);
  expect(leftOf(40)).toBe(106);
});

test('a label stays where it was when the gain from moving is small', () => {
  const arrow = { from: { x: 130, y: 60 }, to: { x: 130, y: 95 }, weight: 14 };
  const pushed = placeLabels([label('a', 100, 100)], [arrow], PLOT);
  expect(pushed.get('a').top).not.toBe(90);
  expect(placeLabels([label('a', 100, 100)], [], PLOT, pushed)).toEqual(pushed);
});

test('a pinned label whose place is taken is left out, not moved', () => {
  const both = [
    label('a', 100, 100),
    label('tick', 100, 100, { pinned: true }),
  ];
  expect([...placeLabels(both, [], PLOT).keys()]).toEqual(['a']);
});

test('a pinned label stays where a bold line crosses it', () => {
  const line = { from: { x: 120, y: 0 }, to: { x: 120, y: 200 }, weight: 14 };
  const tick = label('tick', 100, 100, { pinned: true });
  expect(placeLabels([tick], [line], PLOT).get('tick')).toMatchObject({
    left: 106,
    top: 90,
  });
});

test('a pinned label that dodges crosses its axis to get out from under a point', () => {
  const dot = { centre: { x: 120, y: 100 }, radius: 7, solid: true, weight: 8 };
  const tick = label('tick', 100, 100, { pinned: true, dodges: true });
  const { left, top } = placeLabels([tick], [dot], PLOT).get('tick');
  expect(left).toBeCloseTo(100 - 6 - 40);
  expect(top).toBeCloseTo(90);
});

test('labels never overlap or leave the plot', () => {
  const point = fc.tuple(
    fc.integer({ min: 0, max: 300 }),
    fc.integer({ min: 0, max: 200 }),
  );
  fc.assert(
    fc.property(fc.array(point, { minLength: 1, maxLength: 15 }), (points) => {
      const requests = points.map(([x, y], index) =>
        label(String(index), x, y),
      );
      const boxes = [...placeLabels(requests, [], PLOT).values()];
      const inside = ({ left, top }) =>
        left >= 0 && top >= 0 && left <= 260 && top <= 180;
      const apart = (a, b) =>
        a === b ||
        Math.abs(a.left - b.left) >= 40 ||
        Math.abs(a.top - b.top) >= 20;
      return (
        boxes.length > 0 &&
        boxes.every((a) => inside(a) && boxes.every((b) => apart(a, b)))
      );
    }),
  );
});

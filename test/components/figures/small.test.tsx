import { describe, expect, test, vi } from 'vitest';
import { seek } from '../../seek.ts';
import { figure, mark, open, pointsOf } from '../../student.tsx';

/** Gives every figure this size, as a phone's layout would. */
function drawAt(width, height) {
  const element = HTMLElement.prototype;
  vi.spyOn(element, 'clientWidth', 'get').mockReturnValue(width);
  vi.spyOn(element, 'clientHeight', 'get').mockReturnValue(height);
  document.body.style.fontSize = '14px';
}

function labelAt(name, id) {
  const label = figure(name).querySelector(`[data-label="${id}"]`);
  const [x, y] = label.getAttribute('transform').match(/-?[\d.]+/g);
  return { x: Number(x), y: Number(y) };
}

describe.each([
  [351, 190],
  [351, 260],
  [760, 420],
])('at %i × %i', (width, height) => {
  test.each(['', '?vax=1&vbx=-5', '?ma=9&mb=1'])(
    'the velocity plane names each side of the diagonal on that side %s',
    async (query) => {
      drawAt(width, height);
      await open(`line-and-ellipse/relative${query}`);
      const [from, to] = pointsOf(mark('plane', 'diagonal-line'));
      const depthBelow = ({ x, y }) =>
        y - from.y - ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
      // A is behind B, so they approach where A is the faster.
      expect(depthBelow(labelAt('plane', 'sides-approaching'))).toBeGreaterThan(
        0,
      );
      expect(depthBelow(labelAt('plane', 'sides-separating'))).toBeLessThan(0);
    },
  );
});

test('a low track draws a velocity from before on the other side of the track', async () => {
  drawAt(351, 120);
  await open('two-laws/signs');
  seek(1);
  const isAbove = (id) => pointsOf(mark('track', `velocities-${id}`))[0].y < 60;
  expect(['inner-a', 'outer-a', 'inner-b', 'outer-b'].map(isAbove)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('the unit normal is long enough on a phone to show its components', async () => {
  drawAt(351, 230);
  await open('normal-and-tangent/unit-normal');
  const [tail] = pointsOf(mark('table', 'scaledToOne-arrow'));
  const [tip] = pointsOf(mark('table', 'scaledToOne-arrow').nextSibling);
  expect(Math.hypot(tip.x - tail.x, tip.y - tail.y)).toBeGreaterThan(70);
});

import { extent } from 'd3-array';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { BAT } from '../../../src/components/figures/things/bat.ts';
import { CAR } from '../../../src/components/figures/things/car.ts';
import { CART } from '../../../src/components/figures/things/cart.ts';
import { thingMarks } from '../../../src/components/figures/things/thing.ts';
import { Snapshots } from '../../../src/components/figures/two-balls/track/Snapshots.tsx';
import { Track } from '../../../src/components/figures/two-balls/track/Track.tsx';
import { encounterOf } from '../../../src/physics/encounter.ts';
import { PLAIN_SETUP } from '../../../src/physics/setup.ts';
import { seek } from '../../seek.ts';
import { labels, mark, open, pointsOf, press } from '../../student.tsx';

function spanOf(path, axis) {
  const [low, high] = extent(pointsOf(path), (point) => point[axis]);
  return high - low;
}

/** From an arrow's tail to the tip of its head, along one axis of the screen. */
function reachOf(shaft, axis) {
  const [[tail], [tip]] = [shaft, shaft.nextSibling].map(pointsOf);
  return tip[axis] - tail[axis];
}

function drawn(Figure, numbers, props) {
  const encounter = encounterOf({ ...PLAIN_SETUP, ...numbers });
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(
    <Figure encounter={encounter} settled={encounter} {...props} />,
  );
  return (id) => page.querySelector(`[data-mark="${id}"] path`);
}

test.each([
  ['cart', CART],
  ['car', CAR],
  ['bat', BAT],
])('a %s reaches as far as its front, whichever way it faces', (_, thing) => {
  const place = { id: 'thing', at: { x: 5, y: 0 }, radius: 2 };
  const xs = (facesLeft) =>
    thingMarks(thing, { ...place, facesLeft }).flatMap(({ runs }) =>
      runs.flat().map(({ x }) => x),
    );
  expect(Math.max(...xs(false))).toBeCloseTo(5 + 2 * thing.front, 1);
  expect(Math.min(...xs(true))).toBeCloseTo(5 - 2 * thing.front, 1);
});

describe.each([
  { width: 780, height: 440 },
  { width: 350, height: 210 },
])('at $width × $height', (size) => {
  test.each([
    { vAx: 0.05, massB: 3 },
    { vAx: 40, vBx: -10, massB: 20 },
    { vAx: 3, massA: 20 },
  ])('the track’s arrows are large, and stay inside, with %o', (numbers) => {
    for (const time of [-1, 1]) {
      const props = { size, time, layers: [], model: 'rigid' };
      const markOf = drawn(Track, numbers, props);
      const shafts = ['a', 'b'].map((side) =>
        markOf(`velocities-stem-inner-${side}`),
      );
      const [top, bottom] = extent(shafts.flatMap(pointsOf), ({ y }) => y);
      expect(bottom - top).toBeGreaterThanOrEqual(size.height / 2);
      const [tip] = pointsOf(markOf('velocities-inner-a').nextSibling);
      expect(tip.x).toBeGreaterThan(0);
      expect(tip.x).toBeLessThan(size.width);
    }
  });

  test('the speed of separation is measured as e times the speed of approach', () => {
    const numbers = { massB: 4, vAx: 5, vBx: -2, restitution: 0.4 };
    const markOf = drawn(Snapshots, numbers, { size, showRates: true });
    const [approach, separation] = [0, 1].map((pane) =>
      spanOf(markOf(`rates-${pane}-length`), 'x'),
    );
    expect(separation / approach).toBeCloseTo(0.4, 2);
  });
});

test('a ball with a quarter of the mass has four times the change in velocity', async () => {
  await open('two-laws/acceleration?ma=1&mb=4&vax=5&vbx=0');
  const [a, b] = ['a', 'b'].map((side) =>
    reachOf(mark('velocityGraph', `changes-${side}`), 'y'),
  );
  expect(a / b).toBeCloseTo(-4, 1);
  expect(labels('velocityGraph')).toEqual(
    expect.arrayContaining(['−8.0 m/s change', '2.0 m/s change']),
  );
});

test('the rectangle of the mean force is 2/π as high as the curve, and waits for the answer', async () => {
  await open('impulse/mean-force?m=0.4&in=9&out=3&dt=6');
  expect(mark('pulse', 'mean-box')).toBeNull();
  await press('Show the answer');
  const [box, curve] = ['mean-box', 'curve-force'].map((id) =>
    spanOf(mark('pulse', id), 'y'),
  );
  expect(box / curve).toBeCloseTo(2 / Math.PI, 2);
  expect(labels('pulse')).toContain('800 N mean force');
});

test('a steering wheel stops the driver, until an airbag does', async () => {
  await open('impulse/airbag');
  expect(labels('cushion')).toContain('steering wheel');
  await press('It makes the stop take longer');
  expect(labels('cushion')).toContain('airbag');
});

test('a car’s front folds, and does not enter the wall', async () => {
  await open('impulse/crumple-zone');
  const whole = spanOf(mark('cushion', 'ball'), 'x');
  await press('A third as large');
  seek(1);
  const [wall] = pointsOf(mark('cushion', 'wall'));
  const [nose] = extent(pointsOf(mark('cushion', 'ball')), ({ x }) => x);
  expect(nose).toBeCloseTo(wall.x, 0);
  expect(spanOf(mark('cushion', 'ball'), 'x')).toBeLessThan(0.92 * whole);
});

test('the arms of the balance are in the inverse ratio of the masses', async () => {
  await open('systems/centre?ma=5&mb=2');
  const [a, b] = ['a', 'b'].map((side) =>
    spanOf(mark('system', `centre-arm-${side}`), 'x'),
  );
  expect(a / b).toBeCloseTo(2 / 5, 2);
});

test('the x components of two momenta add up to that of their total', async () => {
  await open('components/add-components?ma=3&sa=4&da=60&mb=2&sb=5&db=180');
  const [a, b, total] = [0, 1, 2].map((row) =>
    reachOf(mark('triangle', `sums-${row}-arrow`), 'x'),
  );
  expect(a / b).toBeCloseTo(6 / -10, 2);
  expect(total).toBeCloseTo(a + b, 0);
});

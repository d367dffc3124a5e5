import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import {
  LIGHT,
  SavedPaletteContext,
} from '../../../src/components/plot/palette.ts';
import { Plot } from '../../../src/components/plot/Plot.tsx';
import {
  dotMark,
  labelMark,
  lineMark,
} from '../../../src/components/plot/shapes.ts';
import { evenView, frameOf } from '../../../src/components/plot/view.ts';
import { fromDegrees, ORIGIN, vec } from '../../../src/physics/vec.ts';

afterEach(() => vi.restoreAllMocks());

/** One unit is one pixel, and the origin is at (200, 150). */
const frame = frameOf(evenView(1), { width: 400, height: 300 });
const gesture = { begin() {}, end() {}, cancel: () => false };
const plot = (...marks) => (
  <Plot {...{ frame, marks, gesture }} description="" />
);
const find = (selector) => document.querySelector(selector);
const name = (more) =>
  labelMark('name', ORIGIN, { text: 'name', toward: vec(1, 0), ...more });
/** Its x, its y and any turn. */
const placeOfName = () =>
  find('[data-label]')
    .getAttribute('transform')
    .match(/[-\d.]+/g)
    .map(Number);
const handle = (more) => ({
  kind: 'handle',
  id: 'handle',
  at: ORIGIN,
  name: 'Speed',
  value: 3,
  range: [-5, 9],
  valueText: '3',
  onDrag() {},
  onNudge() {},
  ...more,
});
const WALL = lineMark('wall', 'bold', [vec(25, -99), vec(25, 99)]);

test.each([
  [30, -30],
  [210, -30],
  [120, 60],
  [-90, -90],
])(
  'words along a line at %i° are turned by %i°, so they are never upside down',
  (degrees, turn) => {
    render(plot(name({ along: fromDegrees(degrees) })));
    expect(placeOfName()[2]).toBeCloseTo(turn);
  },
);

test('a leader is drawn only when it is needed, and is hidden with its label', () => {
  const { rerender } = render(plot(name()));
  expect(find('[data-mark=name-leader]')).toBeNull();
  rerender(plot(name({ leader: true, drawn: 0.5 })));
  expect(find('[data-mark=name-leader]')).toHaveAttribute('opacity', '0');
});

test('a label keeps its side while a pointer is pressed, and glides off a line when it is released', () => {
  const frames = [];
  vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: false });
  vi.spyOn(window, 'requestAnimationFrame').mockImplementation((next) =>
    frames.push(next),
  );
  const { rerender } = render(plot(name()));
  const start = placeOfName();
  fireEvent.pointerDown(document.body);
  rerender(plot(name(), WALL));
  fireEvent.pointerUp(document.body);
  expect(placeOfName()).toEqual(start);
  while (frames.length > 0) {
    const [x, y] = placeOfName();
    act(frames.shift());
    expect(Math.hypot(placeOfName()[0] - x, placeOfName()[1] - y)).toBeLessThan(
      11,
    );
  }
  expect(placeOfName()[0]).toBeLessThanOrEqual(200);
});

test('before, after, now and trial are four different marks', () => {
  const shapes = ['before', 'after', 'now', 'trial'];
  render(
    plot(...shapes.map((shape) => ({ ...dotMark(shape, ORIGIN, 7), shape }))),
  );
  const drawings = shapes.map(
    (shape) => find(`[data-mark=${shape}]`).innerHTML,
  );
  expect(new Set(drawings).size).toBe(4);
});

test('a handle shows chevrons until one has been moved, and then only when it is pointed at', () => {
  render(plot(handle()));
  const slider = screen.getByRole('slider');
  expect(find('[data-chevrons]')).not.toBeNull();
  fireEvent.keyDown(slider, { key: 'ArrowUp' });
  expect(find('[data-focus-ring]')).not.toBeNull();
  fireEvent.blur(slider);
  expect(find('[data-chevrons]')).toBeNull();
  fireEvent.pointerEnter(slider);
  expect(find('[data-chevrons]')).not.toBeNull();
});

test('Home and End take a handle that slides to the ends of its range, and leave a free one', () => {
  const onEnd = vi.fn();
  const { rerender } = render(plot(handle({ onEnd, ways: [vec(1, 0)] })));
  for (const key of ['Home', 'End'])
    fireEvent.keyDown(screen.getByRole('slider'), { key });
  rerender(plot(handle({ onEnd })));
  fireEvent.keyDown(screen.getByRole('slider'), { key: 'End' });
  expect(onEnd.mock.calls).toEqual([[-5], [9]]);
});

test('a saved label ends with words that have no outline, for programs that ignore paint-order', () => {
  render(
    <SavedPaletteContext value={LIGHT}>{plot(name())}</SavedPaletteContext>,
  );
  expect(
    [...document.querySelectorAll('text')].at(-1).closest('[stroke]'),
  ).toBeNull();
});

test('in a drag a label moves at once with its point, but does not leap to another', () => {
  vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: false });
  vi.spyOn(window, 'requestAnimationFrame').mockReturnValue(0);
  const named = (x, at) =>
    plot(dotMark('dot', vec(x, 0), 1), name({ at: [vec(at, 0)] }));
  const { rerender } = render(named(0, 0));
  const [start] = placeOfName();
  fireEvent.pointerDown(document.body);
  rerender(named(60, 60));
  expect(placeOfName()[0]).toBeCloseTo(start + 60);
  rerender(named(60, -60));
  expect(placeOfName()[0]).toBeCloseTo(start + 60);
});

import { formatShort } from '../../formats/formatNumber.ts';
import { along, ORIGIN, vec, type Vec } from '../../physics/vec.ts';
import { labelSize } from '../plot/labelSize.ts';
import { grid } from '../plot/lines.ts';
import type { Mark } from '../plot/marks.ts';
import { arrowMark, labelMark } from '../plot/shapes.ts';
import { multiples, tickStep } from '../plot/tickStep.ts';
import type { Frame } from '../plot/view.ts';
import { DOWN, LEFT, RIGHT, UP } from './commonMarks.ts';
import { SIDES } from './sides.ts';
import { NARROW } from './two-balls/plane/planeScene.ts';

// These are in pixels.
const GRID_SPACING = 48;
const TICK_SPACING = { least: 22, most: 112 };
const NOTCH = 3;
/** How far a number may move along its axis to get off a curve. */
const SIDESTEP = 8;
/** A plot this small numbers each half of an axis about once, to leave room for names. */
const SMALL = 250;

interface Axis {
  way: Vec;
  /** The side on which its numbers stand. */
  aside: Vec;
  low: number;
  high: number;
  /** The length of a pixel along it. */
  pixel: number;
}

function axisOf({ bounds, view }: Frame, side: 'a' | 'b'): Axis {
  const { left, right, bottom, top } = bounds;
  return side === 'a'
    ? {
        way: RIGHT,
        aside: DOWN,
        low: left,
        high: right,
        pixel: 1 / view.scaleX,
      }
    : { way: UP, aside: LEFT, low: bottom, high: top, pixel: 1 / view.scaleY };
}

/** The values that have room for a whole number, clear of the edge and the arrowhead. */
function tickValues(frame: Frame, side: 'a' | 'b'): number[] {
  const { low, high, pixel } = axisOf(frame, side);
  const shorter = Math.min(frame.width, frame.height);
  const most = Math.min(
    TICK_SPACING.most,
    shorter < SMALL ? shorter / 2 - 13 : shorter / 4 - 8,
  );
  const extentOf = (value: number): number => {
    const { width, height } = labelSize({
      text: formatShort(value),
      face: 'tick',
    });
    return side === 'a' ? width : height;
  };
  const step = tickStep(
    Math.max(TICK_SPACING.least, most) * pixel,
    (step) =>
      step / pixel >= Math.max(TICK_SPACING.least, extentOf(-3 * step) + 8),
  );
  return multiples(step, low, high).filter((value) => {
    const margin = Math.max(12, extentOf(value) / 2 + 4) * pixel;
    return value - margin > low && value + margin < high;
  });
}

function ticks(frame: Frame, side: 'a' | 'b'): Mark[] {
  const { way, aside, pixel } = axisOf(frame, side);
  const values = tickValues(frame, side).filter((value) => value !== 0);
  const at = (value: number): Vec => along(ORIGIN, way, value);
  const spotsFor = (value: number): Vec[] =>
    [0, -1, 1].map((end) => at(value + end * SIDESTEP * pixel));
  return [
    {
      kind: 'path',
      id: `notches-${side}`,
      stroke: 'guide',
      runs: values.map((value) =>
        [-NOTCH, NOTCH].map((end) => along(at(value), aside, end * pixel)),
      ),
    },
    ...values.map((value): Mark =>
      labelMark(`tick-${side}${value}`, spotsFor(value), {
        toward: aside,
        pinned: true,
        dodges: true,
        face: 'tick',
        text: formatShort(value),
      }),
    ),
  ];
}

/** `component` follows the ball's letter in each axis's name, unless they have `names`. */
export function axes(
  frame: Frame,
  stretch: number,
  component: 'n' | '',
  names?: Record<'a' | 'b', string>,
): Mark[] {
  const { bounds, view } = frame;
  const gridSpacing = GRID_SPACING / Math.max(view.scaleX, view.scaleY);
  const spacing = vec(
    Math.max(gridSpacing, 20 / view.scaleX),
    Math.max(gridSpacing, 20 / view.scaleY),
  );

  const both = SIDES.flatMap(({ side, letter }): Mark[] => {
    const { way, low, high, pixel } = axisOf(frame, side);
    const at = (value: number): Vec => along(ORIGIN, way, value);
    const insets =
      side === 'a' && (stretch === 100 || frame.width >= NARROW)
        ? [42, 90]
        : [18, side === 'a' ? 60 : Math.min(60, frame.height / 6)];
    const spots = insets.map((inset) => at(high - inset * pixel));
    return [
      arrowMark(
        `axis-${side}`,
        'guide',
        at(low + 8 * pixel),
        at(high - 8 * pixel),
      ),
      labelMark(`axis-name-${side}`, spots, {
        term: names ? undefined : side,
        toward: side === 'a' ? UP : RIGHT,
        gap: 9,
        rank: 0.5,
        // The braces mark a velocity at no particular moment, which is the same in every notation.
        tex:
          names?.[side] ??
          (stretch === 100
            ? `\\sqrt{m_${letter}}\\,{v}_{${letter}}`
            : `{v}_{${letter}${component}}`),
        text: stretch === 0 && frame.width >= NARROW ? 'm/s' : undefined,
      }),
      // Once stretched, an axis no longer measures plain velocity.
      ...(stretch > 0 ? [] : ticks(frame, side)),
    ];
  });
  return [grid(bounds, spacing), ...both];
}

import { range } from 'd3-array';
import { formatInput } from '../../../formats/quantity.ts';
import type { Pair } from '../../../physics/normalRule.ts';
import { vec, type Vec } from '../../../physics/vec.ts';
import {
  START_SPEED,
  type WallState,
} from '../../../physics/wall/wallCount.ts';
import { USUAL_SECONDS } from '../../../physics/wall/wallRun.ts';
import type { Mark } from '../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  discMark,
  labelMark,
  lineMark,
} from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { letterMark, RIGHT } from '../commonMarks.ts';
import { SIDES } from '../sides.ts';
import type { WallProps } from './wallProps.ts';

// The wall is at x = 0, and the balls' centres at y = 0.

export interface WallScene extends WallProps {
  frame: Frame;
}

const RADIUS_B = 0.16;
export const LARGEST_RADIUS = 0.4;

/** The radii only hint at the masses. */
function radiiOf(heavier: number): Pair {
  const growth = Math.min(1, Math.log10(heavier) / 4) ** 0.7;
  return { a: RADIUS_B + (LARGEST_RADIUS - RADIUS_B) * growth, b: RADIUS_B };
}

function centresOf({ gap }: WallState, heavier: number): Pair {
  const { a, b } = radiiOf(heavier);
  return { a: -gap.a - 2 * b - a, b: -gap.b - b };
}

export function wall({ frame }: WallScene): Mark[] {
  const { left, bottom, top } = frame.bounds;
  const pixel = 1 / frame.view.scaleX;
  return [
    { ...lineMark('rail', 'guide', [vec(left, 0), vec(0, 0)]), opacity: 0.55 },
    lineMark('face', 'thin', [vec(0, bottom), vec(0, top)], 'trial'),
    {
      kind: 'path',
      id: 'hatching',
      stroke: 'guide',
      runs: range(bottom, top + 12 * pixel, 12 * pixel).map((y) => [
        vec(0, y),
        vec(14 * pixel, y - 14 * pixel),
      ]),
    },
  ];
}

export function balls({ now, heavier, frame }: WallScene): Mark[] {
  const [centres, radii] = [centresOf(now, heavier), radiiOf(heavier)];
  const pixel = 1 / frame.view.scaleX;
  return SIDES.flatMap(({ side, letter }): Mark[] => {
    const at = vec(centres[side], 0);
    const radius = radii[side];
    if (at.x < frame.bounds.left + 9 * pixel) {
      return [discMark(side, at, radius, side)];
    }
    const roomy = side === 'a' && radius > 0.3 && radius / pixel > 40;
    const lane = (side === 'a' ? 1 : -1) * (radius + 9 * pixel);
    // B can go a thousand times faster than A, so its arrow has a longest.
    const reach =
      0.55 * Math.tanh(now.velocity[side] / START_SPEED / 1.6) * 1.4;
    return [
      discMark(side, at, radius, side),
      arrowMark(
        `velocity-${side}`,
        'medium',
        vec(at.x, lane),
        vec(Math.min(at.x + reach, 0), lane),
        side,
      ),
      {
        ...letterMark(`letter-${side}`, side, letter, at),
        note: roomy ? `× ${formatInput(heavier, 'count')}` : undefined,
      },
    ];
  });
}

/** Under the track, time runs down the page, and each ball sweeps out a band. */
export function paths({ run, now, heavier, frame }: WallScene): Mark[] {
  const pixel = 1 / frame.view.scaleY;
  const top = -LARGEST_RADIUS - 14 * pixel;
  const bottom = frame.bounds.bottom + 12 * pixel;
  const heightAt = (time: number): number =>
    top + ((bottom - top) * time) / USUAL_SECONDS;
  const past = [...run.slice(0, now.count + 1), now];
  const radii = radiiOf(heavier);
  const edge = (side: 'a' | 'b', way: number): Vec[] =>
    past.map((moment) =>
      vec(
        centresOf(moment, heavier)[side] + way * radii[side],
        heightAt(moment.time),
      ),
    );
  const left = frame.bounds.left + 16 * pixel;
  return [
    ...SIDES.flatMap(({ side }): Mark[] => {
      const [back, front] = [edge(side, -1), edge(side, 1)];
      const band = [...back, ...front.toReversed()];
      return [
        areaMark(`band-${side}`, 'none', 'tint', band, side),
        {
          kind: 'path',
          id: `edges-${side}`,
          term: side,
          stroke: 'fine',
          runs: [back, front],
        },
      ];
    }),
    arrowMark('time', 'guide', vec(left, top), vec(left, top - 46 * pixel)),
    labelMark('time-name', vec(left, top - 20 * pixel), {
      toward: RIGHT,
      face: 'tick',
      text: 'time',
    }),
  ];
}

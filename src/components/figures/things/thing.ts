import { range } from 'd3-array';
import {
  along,
  mix,
  ORIGIN,
  rotate,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { arcAbout } from '../../plot/lines.ts';
import type { PathMark } from '../../plot/marks.ts';

// A thing stands in for a ball. It is drawn facing right, with y up, about a
// centre that is left clear for its letter. The ball's radius would be 100.

const RADIUS = 100;
const CURVE_SAMPLES = 12;

type Part = Pick<PathMark, 'runs' | 'stroke' | 'fill' | 'opacity'>;

export interface Thing {
  /** From the back to the front. */
  parts: readonly Part[];
  /** How far it reaches ahead of its centre and above it, in radii. */
  front: number;
  top: number;
  /** How far below its centre the ground is, if it stands on any. */
  foot?: number;
}

/** The point of a Bézier curve, by repeated mixing. */
function onCurve(points: readonly Vec[], part: number): Vec {
  if (points.length < 2) return points[0] ?? ORIGIN;
  const mixed = points.slice(1).map((to, at) => mix(points[at]!, to, part));
  return onCurve(mixed, part);
}

/** The runs of SVG path data with the commands M, L, Q, C and Z. */
export function path(data: string): Vec[][] {
  return data
    .split('M')
    .slice(1)
    .map((piece) => {
      const run: Vec[] = [];
      for (const command of piece.split(/[LQCZ]/)) {
        const points = [...command.matchAll(/(-?\d+) (-?\d+)/g)].map(
          ([, x, y]) => vec(Number(x), Number(y)),
        );
        const curve = [...run.slice(-1), ...points];
        const samples = points.length > 1 ? CURVE_SAMPLES : points.length;
        run.push(
          ...range(samples).map((at) => onCurve(curve, (at + 1) / samples)),
        );
      }
      return piece.includes('Z') ? [...run, ...run.slice(0, 2)] : run;
    });
}

export function circles(radius: number, ...centres: Vec[]): Vec[][] {
  return centres.map((centre) => arcAbout(centre, radius));
}

/** An outlined shape, which hides what is behind it. */
export function solid(runs: Part['runs']): Part {
  return { runs, stroke: 'thin', fill: 'solid' };
}

/** A darker patch, such as a window. */
export function shade(runs: Part['runs']): Part {
  return { runs, stroke: 'fine', fill: 'tint' };
}

export function detail(runs: Part['runs']): Part {
  return { runs, stroke: 'fine', opacity: 0.6 };
}

export function wheels(radius: number, ...centres: Vec[]): Part[] {
  return [
    solid(circles(radius, ...centres)),
    { runs: circles(radius / 4, ...centres), stroke: 'none', fill: 'ink' },
  ];
}

interface Place {
  id: string;
  term?: string;
  at: Vec;
  /** That of the ball that it stands in for, in the world's units. */
  radius: number;
  facesLeft?: boolean;
  /** In degrees, anticlockwise. */
  turn?: number;
}

export function thingMarks(
  { parts }: Thing,
  { id, term, at, radius, facesLeft, turn = 0 }: Place,
): PathMark[] {
  const placed = ({ x, y }: Vec): Vec =>
    along(at, rotate(vec(facesLeft ? -x : x, y), turn), radius / RADIUS);
  return parts.map((part, index) => ({
    ...part,
    kind: 'path',
    id: index === 0 ? id : `${id}-${index}`,
    term,
    runs: part.runs.map((run) => run.map(placed)),
  }));
}

import { range } from 'd3-array';
import { plural } from '../../../formats/count.ts';
import {
  along,
  mix,
  ORIGIN,
  scale,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { pointOf } from '../../../physics/velocityPlane.ts';
import { hopAngle } from '../../../physics/wall/wallCount.ts';
import { ellipseOutline } from '../../plot/lines.ts';
import type { Mark } from '../../plot/marks.ts';
import { areaMark, dotMark, labelMark, lineMark } from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { caption, DOWN } from '../commonMarks.ts';
import { isFinished, type WallProps } from './wallProps.ts';

// A point's x is A's velocity, and its y is B's.

export interface HopScene extends WallProps {
  frame: Frame;
  semiAxes: Vec;
}

/** The point at this angle of the circle that the ellipse stretches into. */
function onRim({ semiAxes }: HopScene, angle: number): Vec {
  return vec(semiAxes.x * Math.cos(angle), semiAxes.y * Math.sin(angle));
}

function arc(scene: HopScene, from: number, to: number): Vec[] {
  const parts = Math.ceil(Math.abs(to - from) / 0.06);
  return range(parts + 1).map((part) =>
    onRim(scene, from + ((to - from) * part) / parts),
  );
}

export function count({ frame, now }: HopScene): Mark[] {
  const text = plural(now.count, '# collision', '# collisions');
  return [{ ...caption(frame, text), term: 'trial', face: 'strong' }];
}

export function rim({ semiAxes, frame }: HopScene): Mark[] {
  const outline = ellipseOutline(semiAxes, frame.bounds);
  return [areaMark('curve', 'thin', 'wash', outline, 'energy')];
}

/** Odd hops conserve momentum. Even ones are at the wall, and reverse B. */
export function hops({ run, now, outcomeHidden }: HopScene): Mark[] {
  const places = run
    .slice(0, now.count + 1)
    .map(({ velocity }) => pointOf(velocity));
  const legs = (parity: number): Vec[][] =>
    range(parity, now.count, 2).map((index) => places.slice(index, index + 2));
  const most = outcomeHidden ? places.length : run.length;
  const dense = most > 120;
  // Thousands of hops would otherwise paint the circle solid.
  const opacity = Math.min(1, 220 / most);
  return [
    {
      kind: 'path',
      id: 'flips',
      term: 'b',
      stroke: dense ? 'guide' : 'fine',
      opacity,
      runs: legs(1),
    },
    {
      kind: 'path',
      id: 'hits',
      term: 'momentum',
      stroke: dense ? 'guide' : 'thin',
      opacity,
      runs: legs(0),
    },
  ];
}

/** Where the point started, and where it is. */
export function points(scene: HopScene): Mark[] {
  const { run, now } = scene;
  const start = pointOf(run[0].velocity);
  return [
    { ...dotMark('start', start, 5, 'before'), shape: 'before' },
    labelMark('start-name', start, {
      term: 'before',
      toward: DOWN,
      gap: 10,
      rank: 2,
      text: 'start',
    }),
    {
      ...dotMark('now', pointOf(now.velocity), 6.5, 'after'),
      shape: isFinished(scene) ? 'after' : 'now',
    },
  ];
}

/** Both go left, and A is the faster: nothing can meet again. */
export function exit(scene: HopScene): Mark[] {
  const edge = arc(scene, Math.PI, Math.PI + hopAngle(scene.heavier));
  const outer = edge.map((point) => scale(point, 1.16));
  return [
    areaMark('wedge', 'guide', 'tint', [ORIGIN, ...outer, ORIGIN], 'diagonal'),
    labelMark('name', outer.slice(-1), {
      term: 'diagonal',
      toward: DOWN,
      text: 'no more',
      note: 'collisions',
    }),
  ];
}

/** Each collision cuts off one more arc, above the axis and below it in turn. */
export function arcs(scene: HopScene): Mark[] {
  const { now, heavier } = scene;
  const width = 2 * hopAngle(heavier);
  const cut = range(now.count).map((index) => {
    const [side, place] = [index % 2 ? -1 : 1, Math.floor(index / 2)];
    const run = arc(scene, side * place * width, side * (place + 1) * width);
    return { run, dark: (place + index) % 2 === 0 };
  });
  return [true, false].map((dark): Mark => ({
    kind: 'path',
    id: dark ? 'dark' : 'light',
    term: 'energy',
    stroke: 'wide',
    opacity: dark ? 1 : 0.4,
    runs: cut.filter((part) => part.dark === dark).map(({ run }) => run),
  }));
}

/** A shaded angle, with its name just beyond the point given. */
function angle(
  id: string,
  outline: Vec[],
  tex: string,
  at: Vec,
  toward: Vec,
): Mark[] {
  return [
    areaMark(`${id}-wedge`, 'guide', 'tint', outline, 'trial'),
    labelMark(id, at, { term: 'trial', toward, gap: 2, rank: 0.5, tex }),
  ];
}

/** The wedge of θ at a corner above the axis, which is so many arcs round from the start. */
function wedgeAt(scene: HopScene, place: number): Vec[] {
  const theta = hopAngle(scene.heavier);
  const tip = onRim(scene, 2 * theta * place);
  // From there, the point before lies θ to one side of straight down.
  const reach = Math.min(0.4, 1.4 * Math.sin(theta));
  const edge = arc(scene, -Math.PI / 2, theta - Math.PI / 2).map((way) =>
    along(tip, way, reach),
  );
  return [tip, ...edge, tip];
}

function namedWedge(scene: HopScene, place: number): Mark[] {
  const wedge = wedgeAt(scene, place);
  const middle = mix(wedge[1]!, wedge.at(-2)!, 0.6);
  return angle(`corner-${place}`, wedge, '\\theta', middle, DOWN);
}

/** The two lines from the first corner, to the ends of the arc that they reach. */
function firstCorner(scene: HopScene): Mark[] {
  const width = 2 * hopAngle(scene.heavier);
  const [start, tip, foot] = [0, width, -width].map((at) =>
    onRim(scene, at),
  ) as [Vec, Vec, Vec];
  return [
    lineMark('hit', 'medium', [tip, start], 'momentum'),
    lineMark('flip', 'medium', [tip, foot], 'b'),
    ...namedWedge(scene, 1),
  ];
}

/** With a smaller angle than this, the corners leave no room for their names. */
const LEAST_NAMED = 0.18;

/** The same angle at each corner that the point has reached above the axis. */
export function corner(scene: HopScene): Mark[] {
  const theta = hopAngle(scene.heavier);
  // Near the axis, a corner's vertical line is shorter than its wedge.
  const others = range(2, Math.floor(scene.now.count / 2) + 1).filter(
    (place) => theta >= LEAST_NAMED && Math.sin(2 * theta * place) > 0.3,
  );
  return [
    ...firstCorner(scene),
    ...others.flatMap((place) => namedWedge(scene, place)),
  ];
}

/** That angle, and twice that at the centre, on the same arc. */
export function angles(scene: HopScene): Mark[] {
  const width = 2 * hopAngle(scene.heavier);
  const outward = onRim(scene, -width / 2);
  const edge = arc(scene, -width, 0).map((way) => scale(way, 0.3));
  return [
    lineMark(
      'radii',
      'dashed',
      [onRim(scene, 0), ORIGIN, onRim(scene, -width)],
      'trial',
    ),
    lineMark('arc', 'wide', arc(scene, 0, -width), 'energy'),
    ...firstCorner(scene),
    ...angle(
      'centre',
      [ORIGIN, ...edge, ORIGIN],
      '2\\theta',
      scale(outward, 0.3),
      outward,
    ),
  ];
}

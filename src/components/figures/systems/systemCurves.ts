import { range } from 'd3-array';
import { formatQuantity } from '../../../formats/quantity.ts';
import {
  stateAt,
  systemMomentum,
  type Members,
  type SystemState,
} from '../../../physics/systems/trackRun.ts';
import { mix, vec, type Vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { arrowMark, dotMark, labelMark, lineMark } from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { DOWN, LEFT, reading, RIGHT, UP } from '../commonMarks.ts';
import { curveMarks } from '../curveMarks.ts';
import { equalTicks } from '../lengthMarks.ts';
import { SIDES } from '../sides.ts';
import type { ShownRun } from './systemProps.ts';

// Here x is in seconds, and y is in kg·m/s.

interface CurveScene {
  frame: Frame;
  run: ShownRun;
  seconds: number;
  /** The last time that is drawn. */
  end: number;
  isLow: boolean;
}

interface Curve {
  name: string;
  term: string;
  members: Members;
  /** Where its name stands in a low graph, in pixels from the right. */
  inset: number;
}

const PARTS = 150;
const NOTHING: Members = { a: false, b: false, earth: false };

export function curvesOf({ members }: ShownRun): Curve[] {
  const earth = { ...NOTHING, earth: true };
  return [
    { name: 'system', term: 'momentum', members, inset: 20 },
    { name: 'A', term: 'a', members: { ...NOTHING, a: true }, inset: 102 },
    { name: 'B', term: 'b', members: { ...NOTHING, b: true }, inset: 82 },
    ...(members.earth
      ? [{ name: 'Earth', term: 'trial', members: earth, inset: 120 }]
      : []),
  ];
}

function curve(
  scene: CurveScene,
  { name, term, members, inset }: Curve,
): Mark[] {
  const { frame, run, seconds, end, isLow } = scene;
  if (end === 0) return [];
  const valueAt = (time: number): number =>
    systemMomentum(run.mass, stateAt(run, time), members);
  // The system's curve is a band, since it may lie under a ball's.
  const look =
    term === 'momentum'
      ? ({ stroke: 'wide', opacity: 0.55 } as const)
      : ({ stroke: 'medium' } as const);
  const times = range(PARTS + 1).map((part) => (end * part) / PARTS);
  return [
    ...curveMarks({ ...look, id: name, term, times, valueAt, now: seconds }),
    isLow
      ? { ...reading(frame, name, { term, inset }), id: `name-${name}` }
      : labelMark(`name-${name}`, vec(end, valueAt(end)), {
          term,
          toward: RIGHT,
          text: name,
        }),
  ];
}

function pointOf({ mass, members }: ShownRun, state: SystemState): Vec {
  return vec(state.time, systemMomentum(mass, state, members));
}

/** How much the system's momentum changes in the whole run. */
function change({ run, isLow }: CurveScene): Mark[] {
  const { a, b, earth } = run.members;
  if (!a && !b && !earth) return [];
  const x = 0.9 * run.duration;
  const [start, last] = [pointOf(run, stateAt(run, 0)), pointOf(run, run.end)];
  const [from, to] = [vec(x, start.y), vec(x, last.y)];
  const term = 'momentum';
  const size = formatQuantity(to.y - from.y, 'momentum', run);
  if (Math.abs(to.y - from.y) < 1e-6 * Math.abs(run.mass.a * run.velocity.a))
    return [
      labelMark(
        'none',
        [0.62, 0.8, 0.45].map((part) => vec(part * run.duration, from.y)),
        { term, toward: DOWN, text: 'no change' },
      ),
    ];
  return [
    lineMark('level', 'dotted', [start, from], term),
    arrowMark('arrow', 'medium', from, to, term),
    labelMark(
      'size',
      [0.5, 0.25, 0.75].map((part) => mix(from, to, part)),
      {
        term,
        toward: LEFT,
        tex: '\\Delta p=',
        text: size,
        face: 'number',
        note: isLow ? undefined : 'external impulse',
      },
    ),
  ];
}

/** The system's momentum as the first contact starts and ends. */
function moments({ run, isLow }: CurveScene): Mark[] {
  const term = 'momentum';
  const { start, end } = run.contact;
  const ends = [
    { shape: 'before', state: start },
    { shape: 'after', state: end },
  ] as const;
  const words = isLow
    ? { before: 'before', after: 'after' }
    : { before: 'just before', after: 'just after' };
  return ends.flatMap(({ shape, state }): Mark[] => {
    const at = pointOf(run, state);
    const isBefore = shape === 'before';
    return [
      { ...dotMark(shape, at, isBefore ? 8 : 4.5, term), shape },
      labelMark(`name-${shape}`, at, {
        term,
        toward: isLow ? vec(isBefore ? -0.01 : 0.3, -1) : isBefore ? LEFT : UP,
        face: isLow ? 'tick' : 'plain',
        leader: true,
        text: `${words[shape]}: ${formatQuantity(at.y, 'momentum', run)}`,
      }),
    ];
  });
}

/** The two balls' final momenta, as lengths from zero. */
function opposite({ frame, run }: CurveScene): Mark[] {
  return SIDES.flatMap(({ side, letter }): Mark[] => {
    const from = vec(0.6 * run.duration, 0);
    const to = vec(
      from.x,
      systemMomentum(run.mass, run.end, { ...NOTHING, [side]: true }),
    );
    const line = { id: `equal-${side}`, term: side, from, to };
    return [
      arrowMark(side, 'medium', from, to, side),
      equalTicks(frame, line),
      labelMark(`size-${side}`, mix(from, to, 0.5), {
        term: side,
        toward: RIGHT,
        gap: 12,
        face: 'number',
        tex: `p_${letter}=`,
        text: formatQuantity(to.y, 'momentum', run),
      }),
    ];
  });
}

export const SYSTEM_CURVES = {
  total: (scene: CurveScene): Mark[] => curve(scene, curvesOf(scene.run)[0]!),
  parts: (scene: CurveScene): Mark[] =>
    curvesOf(scene.run)
      .slice(1)
      .flatMap((each) => curve(scene, each)),
  change,
  moments,
  opposite,
};

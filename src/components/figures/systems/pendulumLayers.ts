import { range } from 'd3-array';
import { formatWithUnit, type Scaled } from '../../../formats/quantity.ts';
import type {
  Pendulum as PendulumRun,
  PendulumState,
} from '../../../physics/systems/pendulum.ts';
import { add, along, mix, vec, type Vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { LEFT, RIGHT, UP } from '../commonMarks.ts';
import { rectangle } from '../diagramMarks.ts';
import { lengthMark } from '../lengthMarks.ts';

export interface PendulumMoment {
  stage: 'before' | 'collision' | 'swing';
  /** How much of that stage has passed. */
  fraction: number;
  state: PendulumState;
}

interface PendulumScene {
  frame: Frame;
  run: PendulumRun & Scaled;
  /** The x at which the bullet starts. */
  muzzle: number;
}

/** Half of the block's width and height, in metres. */
export const HALF = vec(0.2, 0.12);

export const blockAt = (centre: Vec): Vec[] =>
  rectangle(along(centre, HALF, -1), add(centre, HALF));

/** The path of the block's centre. */
function swingOf({ run }: PendulumScene): Vec[] {
  return range(25).map((part) => run.swing(part / 24).position);
}

function rise({ frame, run }: PendulumScene): Mark[] {
  const { position } = run.top;
  const x = position.x + HALF.x + 0.08;
  const [from, to] = [vec(x, 0), vec(x, position.y)];
  const term = 'energy';
  return [
    lineMark('block', 'dashed', blockAt(position), 'b'),
    lineMark('low', 'dotted', [vec(0, 0), from], term),
    lineMark('high', 'dotted', [position, to], term),
    {
      ...lengthMark(frame, { id: 'height', term, from, to }),
      stroke: 'medium',
    },
    labelMark('name', mix(from, to, 0.5), {
      term,
      toward: RIGHT,
      face: 'number',
      tex: 'h=',
      text: formatWithUnit(position.y, 'length', run),
    }),
  ];
}

function bulletSpeed({ run, muzzle }: PendulumScene): Mark[] {
  const [from, to] = [vec(muzzle - 0.07, 0.08), vec(-HALF.x - 0.04, 0.08)];
  return [
    arrowMark('arrow', 'bold', from, to, 'a'),
    labelMark('name', mix(from, to, 0.45), {
      term: 'a',
      toward: UP,
      face: 'number',
      tex: 'v_A=',
      text: formatWithUnit(run.before.velocity.a, 'speed', run),
    }),
  ];
}

function blockSpeed({ frame, run }: PendulumScene): Mark[] {
  const y = -HALF.y - 12 / frame.view.scaleY;
  const [from, to] = [vec(-0.1, y), vec(HALF.x, y)];
  return [
    arrowMark('arrow', 'bold', from, to, 'b'),
    labelMark('name', to, {
      term: 'b',
      toward: RIGHT,
      face: 'number',
      text: formatWithUnit(run.joined.velocity.b, 'speed', run),
      note: 'just after the collision',
    }),
  ];
}

/** The law that holds in each stage, written where that stage happens. */
function stages(scene: PendulumScene): Mark[] {
  const path = swingOf(scene);
  const top = path.at(-1)!;
  const face = scene.frame.width > 480 ? 'strong' : 'plain';
  return [
    labelMark('collision', vec(-HALF.x - 0.05, 0.55), {
      term: 'momentum',
      toward: LEFT,
      face,
      text: '1. collision',
      note: 'use momentum',
    }),
    lineMark(
      'pointer',
      'guide',
      [vec(-HALF.x - 0.12, 0.42), vec(-HALF.x, HALF.y)],
      'momentum',
    ),
    lineMark('path', 'thin', path, 'energy'),
    labelMark('swing', [add(top, vec(HALF.x, 0)), add(top, vec(0, -HALF.y))], {
      term: 'energy',
      toward: RIGHT,
      face,
      text: '2. swing',
      note: 'use energy',
    }),
  ];
}

export const PENDULUM_LAYERS = { rise, bulletSpeed, blockSpeed, stages };

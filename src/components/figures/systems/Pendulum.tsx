import type { ReactNode } from 'react';
import { formatWithUnit, type Scaled } from '../../../formats/quantity.ts';
import { sentences } from '../../../formats/sentences.ts';
import {
  STRING_LENGTH,
  type Pendulum as PendulumRun,
  type PendulumState,
} from '../../../physics/systems/pendulum.ts';
import { add, along, ORIGIN, vec, type Vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { areaMark, discMark, lineMark } from '../../plot/shapes.ts';
import { useEasedFrame } from '../../plot/useFrame.ts';
import { useLayers } from '../../plot/useLayers.ts';
import { fitView, type Size } from '../../plot/view.ts';
import { caption, DOWN, RIGHT, UP } from '../commonMarks.ts';
import { arrowMarks, note, rectangle, surfaceMarks } from '../diagramMarks.ts';

export interface PendulumMoment {
  stage: 'before' | 'collision' | 'swing';
  /** How much of that stage has passed. */
  fraction: number;
  state: PendulumState;
}

interface PendulumScene extends PendulumMoment {
  run: PendulumRun & Scaled;
}

/** Half of the block's width and height, in metres. */
const HALF = vec(0.2, 0.12);
const MUZZLE = -0.85;

const blockAt = (centre: Vec): Vec[] =>
  rectangle(along(centre, HALF, -1), add(centre, HALF));

function bulletAt({ stage, fraction, state }: PendulumMoment): Vec {
  if (stage === 'before') return vec(MUZZLE - (MUZZLE + HALF.x) * fraction, 0);
  return stage === 'swing'
    ? state.position
    : vec(-HALF.x * (1 - fraction) ** 2, 0);
}

function rise({ run }: PendulumScene): Mark[] {
  const { position } = run.top;
  const x = position.x + HALF.x + 0.08;
  return [
    lineMark('block', 'dashed', blockAt(position), 'b'),
    lineMark('low', 'dotted', [vec(HALF.x, 0), vec(x, 0)]),
    lineMark('high', 'dotted', [position, vec(x, position.y)]),
    ...arrowMarks({
      id: 'height',
      term: 'energy',
      stroke: 'thin',
      from: vec(x, 0),
      to: vec(x, position.y),
      side: RIGHT,
      text: formatWithUnit(position.y, 'length', run),
    }),
  ];
}

function bulletSpeed({ run }: PendulumScene): Mark[] {
  const text = formatWithUnit(run.before.velocity.a, 'speed', run);
  return arrowMarks({
    id: 'arrow',
    term: 'a',
    from: vec(MUZZLE, 0.13),
    to: vec(MUZZLE + 0.55, 0.13),
    side: UP,
    text,
  });
}

function blockSpeed({ run }: PendulumScene): Mark[] {
  const text = `${formatWithUnit(run.joined.velocity.b, 'speed', run)} just after`;
  return arrowMarks({
    id: 'arrow',
    term: 'b',
    from: vec(-HALF.x, -0.36),
    to: vec(HALF.x, -0.36),
    stroke: 'medium',
    text,
  });
}

export const PENDULUM_LAYERS = { rise, bulletSpeed, blockSpeed };

const CAPTIONS = {
  before: 'before',
  collision: 'stage 1: collision',
  swing: 'stage 2: swing',
};

interface PendulumProps extends PendulumScene {
  size: Size;
  outcomeHidden: boolean;
  layers: readonly (keyof typeof PENDULUM_LAYERS)[];
}

/** A bullet, and a block that hangs on two strings. */
export function Pendulum({
  size,
  outcomeHidden,
  layers,
  ...scene
}: PendulumProps): ReactNode {
  const { run, state, stage } = scene;
  const ceiling = STRING_LENGTH + HALF.y;
  const showsRise = !outcomeHidden || layers.includes('rise');
  // The height's label stands to the right of the block's highest place.
  const right =
    (showsRise ? run.top.position.x : STRING_LENGTH) + HALF.x + 0.45;
  const view = fitView([vec(MUZZLE - 0.1, -0.38), vec(right, ceiling)], size, {
    margin: vec(12, 16),
  });
  const frame = useEasedFrame(view, size, [showsRise]);
  const bullet = bulletAt(scene);
  const [massA, massB] = [run.mass.a, run.mass.b].map((mass) =>
    formatWithUnit(mass, 'mass', run),
  );
  const marks: Mark[] = [
    caption(frame, CAPTIONS[stage]),
    ...surfaceMarks(
      'ceiling',
      vec(0.35, ceiling),
      vec(-0.2, ceiling),
      1 / frame.view.scaleX,
    ),
    ...[-0.1, 0.1].map((x) =>
      lineMark(`string${x}`, 'guide', [
        vec(x, ceiling),
        add(state.position, vec(x, HALF.y)),
      ]),
    ),
    lineMark('block-at-rest', 'dashed', blockAt(ORIGIN), 'b'),
    areaMark('block', 'thin', 'solid', blockAt(state.position), 'b'),
    { ...discMark('muzzle', vec(MUZZLE, 0), 0.03, 'a'), ghost: true },
    { ...discMark('bullet', bullet, 0.03, 'a'), filled: true },
    note('mass-a', `A, ${massA}`, vec(MUZZLE + 0.1, -0.05), DOWN, 'a'),
    note(
      'mass-b',
      `B, ${massB}`,
      along(state.position, DOWN, HALF.y),
      DOWN,
      'b',
    ),
    ...useLayers(PENDULUM_LAYERS, layers, scene, outcomeHidden),
  ];
  const height = formatWithUnit(run.top.position.y, 'length', run);
  const description = sentences(
    `A bullet of ${massA} moves towards a hanging block of ${massB}, and stays in it.`,
    showsRise && `The block swings up by ${height}.`,
  );
  return <Plot {...{ frame, marks, description }} />;
}

import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  separationSpeed,
  type Encounter,
} from '../../../../physics/encounter.ts';
import { relativeToCentre } from '../../../../physics/energyLoss.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { mix, vec, type Vec } from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import type { Mark, Stroke } from '../../../plot/marks.ts';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { caption, DOWN, UP } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { measureMark } from '../measureMark.ts';
import { isCramped, speedWords } from '../table/diagram.ts';

interface DifferenceScene {
  encounter: Encounter;
  frame: Frame;
}

/** Heights, as parts of the figure's. The two speeds to compare are next to each other. */
const ROWS = {
  upper: { a: 0.87, b: 0.74 },
  approach: 0.555,
  middle: 0.5,
  separation: 0.465,
  lower: { a: 0.26, b: 0.11 },
};

interface NamedArrow {
  term: string;
  tex: string;
  from: Vec;
  velocity: number;
  stroke: Stroke;
}

function namedArrow(
  { encounter, frame }: DifferenceScene,
  arrow: NamedArrow,
): Mark[] {
  const { term, tex, from, velocity, stroke } = arrow;
  const to = vec(from.x + velocity, from.y);

  return [
    arrowMark(term, stroke, from, to, term),
    dotMark(`tail-${term}`, from, 3, term),
    labelMark(`name-${term}`, to, {
      term,
      toward: vec(velocity < 0 ? -1 : 1, 0),
      gap: 7,
      ...speedWords(tex, velocity, encounter, frame),
    }),
  ];
}

/** It runs only beside the arrows that start on it, and leaves the two speeds clear. */
export function zeroLine(layers: readonly string[]): Mark {
  const beside = ({ a, b }: Pair): Vec[] => [
    vec(0, a + 0.06),
    vec(0, b - 0.06),
  ];
  const { upper, middle, lower } = ROWS;
  const runs = [
    beside(layers.includes('centre') ? { a: upper.a, b: middle } : upper),
    ...(layers.includes('after') ? [beside(lower)] : []),
  ];
  return { kind: 'path', id: 'zero', stroke: 'guide', runs };
}

/** The name of the lower half. */
function lowerCaption({ frame }: DifferenceScene, text: string): Mark {
  return caption(frame, text, vec(0, frame.height - 32));
}

function before(scene: DifferenceScene): Mark[] {
  return [
    caption(scene.frame, 'before'),
    ...SIDES.flatMap(({ side, letter }) =>
      namedArrow(scene, {
        term: side,
        tex: velocityTex({ ball: letter }),
        from: vec(0, ROWS.upper[side]),
        velocity: scene.encounter.before.velocity[side],
        stroke: 'medium',
      }),
    ),
  ];
}

function after(scene: DifferenceScene): Mark[] {
  if (!scene.encounter.hit) return [lowerCaption(scene, 'no collision')];
  return [
    lowerCaption(scene, 'after'),
    ...SIDES.flatMap(({ side, letter }) =>
      namedArrow(scene, {
        term: side,
        tex: velocityTex({ ball: letter, after: true }),
        from: vec(0, ROWS.lower[side]),
        velocity: scene.encounter.after.velocity[side],
        stroke: 'bold',
      }),
    ),
  ];
}

/** Dotted lines from the tips of two arrows to another row. */
function guides(velocity: Pair, rows: Pair, to: number): Mark[] {
  return SIDES.map(({ side }) =>
    lineMark(
      `guide-${side}`,
      'dotted',
      [vec(velocity[side], rows[side]), vec(velocity[side], to)],
      side,
    ),
  );
}

function endsOf({ a, b }: Pair, y: number): [Vec, Vec] {
  return [vec(Math.min(a, b), y), vec(Math.max(a, b), y)];
}

function approach(scene: DifferenceScene): Mark[] {
  const { encounter } = scene;
  if (!encounter.hit) return [];
  const { velocity } = encounter.before;
  const ends = endsOf(velocity, ROWS.approach);
  const speed = formatWithUnit(
    encounter.collision.approachSpeed,
    'speed',
    encounter,
  );
  return [
    ...guides(velocity, ROWS.upper, ROWS.approach),
    measureMark('length', 'medium', scene.frame, ends, 'trial'),
    labelMark(
      'name',
      [0.5, 0.7].map((part) => mix(...ends, part)),
      {
        term: 'trial',
        toward: UP,
        rank: 0.5,
        ...(isCramped(scene.frame)
          ? { text: `approach ${speed}`, face: 'tick' }
          : { text: 'speed of approach', note: speed }),
      },
    ),
  ];
}

/** A copy of the speed of approach moves down, and is multiplied by e. */
const separation = animated((scene: DifferenceScene, progress) => {
  const { encounter } = scene;
  if (!encounter.hit) return [];
  const { velocity } = encounter.after;
  const start = endsOf(encounter.before.velocity, ROWS.approach);
  const ends = endsOf(velocity, ROWS.separation);
  const now = ends.map((end, index) =>
    vec(
      mix(start[index]!, end, phase(progress, 0.25, 0.8)).x,
      mix(start[index]!, end, phase(progress, 0, 0.25)).y,
    ),
  );
  const e = formatQuantity(encounter.setup.restitution, 'ratio', encounter);
  const old = formatQuantity(
    encounter.collision.approachSpeed,
    'speed',
    encounter,
  );
  const speed = formatWithUnit(separationSpeed(encounter), 'speed', encounter);
  const finish = [
    ...guides(velocity, ROWS.lower, ROWS.separation),
    labelMark(
      'name',
      [0.5, 0.8].map((part) => mix(...ends, part)),
      {
        term: 'trial',
        toward: DOWN,
        rank: 0.5,
        ...(isCramped(scene.frame)
          ? { text: `separation ${speed}`, face: 'tick' }
          : { text: 'speed of separation', note: `${e} × ${old} = ${speed}` }),
      },
    ),
  ];
  return [
    measureMark('length', 'medium', scene.frame, now, 'trial'),
    ...traced(finish, phase(progress, 0.75, 1)),
  ];
}, 1.8);

function centre(scene: DifferenceScene): Mark[] {
  const velocity = scene.encounter.plane.centre.x;
  const line = [ROWS.middle, 0.03].map((y) => vec(velocity, y));
  return [
    ...namedArrow(scene, {
      term: 'momentum',
      tex: 'v_{\\text{cm}}',
      from: vec(0, ROWS.middle),
      velocity,
      stroke: 'bold',
    }),
    lineMark('line', 'dashed', line, 'momentum'),
    ...(isCramped(scene.frame)
      ? []
      : [lowerCaption(scene, 'centre-of-mass frame')]),
  ];
}

/** The velocities before, measured from that of the centre of mass. */
function relative(scene: DifferenceScene): Mark[] {
  const { encounter } = scene;
  return SIDES.flatMap(({ side, letter }): Mark[] => {
    const { [side]: x } = encounter.before.velocity;
    const drop = [vec(x, ROWS.upper[side]), vec(x, ROWS.lower[side])];
    return [
      lineMark(`guide-${side}`, 'dotted', drop, side),
      ...namedArrow(scene, {
        term: side,
        tex: `w_${letter}`,
        from: vec(encounter.plane.centre.x, ROWS.lower[side]),
        velocity: relativeToCentre(encounter)[side],
        stroke: 'bold',
      }),
    ];
  });
}

// From the bottom up.
export const DIFFERENCE_LAYERS = {
  approach,
  separation,
  centre,
  relative,
  before,
  after,
};

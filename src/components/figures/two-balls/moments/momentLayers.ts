import { formatInput, formatWithUnit } from '../../../../formats/quantity.ts';
import { trackAt } from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { massRatioOf } from '../../../../physics/ratioSweep.ts';
import { along, type Vec } from '../../../../physics/vec.ts';
import { moving, phase, traced } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import { labelMark, lineMark } from '../../../plot/shapes.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { former, twice } from './comparedArrows.ts';
import { arrow, handle, unknown } from './momentArrows.ts';
import {
  BOTH,
  centreOf,
  isSmall,
  type MomentScene,
  type When,
} from './momentScene.ts';

/** The length of the bar of all the kinetic energy, in pixels. */
const ENERGY_BAR = 96;

function drawn(
  scene: MomentScene,
  when: When,
  side: keyof Pair,
  shift = 0,
): Mark[] {
  const at = along(centreOf(scene, when, side), RIGHT, shift);
  return scene.bodies[side].draw(`body-${when}-${side}`, at);
}

/** The two bodies and their arrows before, and a question mark for each arrow after that is not yet known. */
function bodies(scene: MomentScene): Mark[] {
  const { isKnown } = scene;
  return SIDES.flatMap((ball): Mark[] => {
    const { side } = ball;
    return [
      ...drawn(scene, 'before', side),
      ...arrow(scene, 'before', ball),
      ...handle(scene, ball),
      ...(isKnown
        ? []
        : [...drawn(scene, 'after', side), unknown(scene, ball)]),
    ];
  });
}

/** How many pixels each body is from its place after, at a playback time. */
function shiftsAt(
  { encounter, across, bodies }: MomentScene,
  time: number,
): Pair {
  const [now, contact, end] = [time, 0, 1].map(
    (moment) => trackAt(encounter, moment, 'rigid').position,
  ) as [Pair, Pair, Pair];
  const gap = across.b - across.a - bodies.a.reach - bodies.b.reach;
  const opened = end.b - end.a - (contact.b - contact.a);
  const pixels = encounter.hit && opened > 0 ? gap / opened : 0;
  return { a: (now.a - end.a) * pixels, b: (now.b - end.b) * pixels };
}

/** The part of its construction for which `after` plays the collision. */
const PLAYS = 0.75;

/** The bodies collide and move apart to their places, and then their arrows are drawn. */
const after = moving((scene: MomentScene, progress) => {
  const shifts = shiftsAt(scene, Math.min(1, (2 * progress) / PLAYS - 1));
  return SIDES.flatMap((ball) => [
    ...drawn(scene, 'after', ball.side, shifts[ball.side]),
    ...traced(arrow(scene, 'after', ball), phase(progress, PLAYS, 1)),
  ]);
}, 2.6);

/** Words over each body, before the collision. */
function headings(
  scene: MomentScene,
  textOf: (side: 'a' | 'b') => string,
): Mark[] {
  return SIDES.map(({ side }) => {
    const top = along(
      centreOf(scene, 'before', side),
      UP,
      scene.bodies[side].height,
    );
    return labelMark(side, top, {
      term: side,
      toward: UP,
      gap: 3,
      fixed: !isSmall(scene.frame),
      rank: 0.5,
      text: textOf(side),
      face: isSmall(scene.frame) ? 'tick' : 'plain',
    });
  });
}

function masses(scene: MomentScene): Mark[] {
  const { encounter } = scene;
  return headings(scene, (side) =>
    formatWithUnit(encounter.mass[side], 'mass', encounter),
  );
}

/** Each mass as a multiple of A's. */
function ratios(scene: MomentScene): Mark[] {
  const ratio = formatInput(massRatioOf(scene.encounter), 'ratio');
  return headings(scene, (side) =>
    side === 'a' ? 'mass m' : `mass ${ratio} × m`,
  );
}

/** Under each body, its part of the kinetic energy. */
function energies(scene: MomentScene): Mark[] {
  const { encounter, frame, bodies } = scene;
  const lowest = Math.max(bodies.a.height, bodies.b.height) + 10;
  const words = { term: 'energy', face: 'tick' } as const;
  return BOTH.flatMap((when) =>
    SIDES.flatMap(({ side }): Mark[] => {
      const { [side]: energy, total } = encounter[when].energy;
      const middle = along(centreOf(scene, when, side), DOWN, lowest);
      const id = `${when}-${side}`;
      const text = formatWithUnit(energy, 'energy', encounter);
      if (isSmall(frame))
        return [labelMark(`size-${id}`, middle, { ...words, text })];
      const at = (part: number): Vec =>
        along(middle, RIGHT, (part - 0.5) * ENERGY_BAR);
      const bar = (name: string, part: number): Mark =>
        lineMark(`${name}-${id}`, 'wide', [at(0), at(part)], 'energy');
      const name = { ...words, toward: LEFT, text: 'kinetic energy' };
      return [
        { ...bar('whole', 1), opacity: 0.14 },
        bar('part', energy / total || 0),
        labelMark(`size-${id}`, at(1), { ...words, toward: RIGHT, text }),
        ...(side === 'a' ? [labelMark(`name-${id}`, at(0), name)] : []),
      ];
    }),
  );
}

export const MOMENT_LAYERS = {
  bodies,
  masses,
  ratios,
  after,
  former,
  twice,
  energies,
};

import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { centreOfMass } from '../../../../physics/centreOfMass.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import {
  separationOf,
  sharesOfPush,
  shiftOf,
} from '../../../../physics/overlap.ts';
import { along, mix, scale, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  discMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { centreOfMassMarks } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';

/** The balls, so far along the way from where they were caught to just touching. */
export function balls(encounter: Encounter, progress: number): Mark[] {
  const { caught, separated } = separationOf(encounter.setup);
  const { normal, tangent } = encounter.collision;
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { position: from, radius, mass } = caught[index];
    const at = mix(from, separated[index].position, progress);
    const shift = formatWithUnit(
      shiftOf(encounter.setup, index),
      'length',
      encounter,
    );
    const outer = along(at, normal, (side === 'a' ? -0.4 : 0.4) * radius);
    const marks: Mark[] = [
      { ...discMark(`was-${side}`, from, radius, side), ghost: true },
      { ...discMark(side, at, radius, side), clear: true },
      dotMark(`centre-${side}`, from, 3.5, side),
      arrowMark(`shift-${side}`, 'bold', from, at, side),
      labelMark(`name-${side}`, along(outer, tangent, 0.45 * radius), {
        term: side,
        text: letter,
        face: 'strong',
        note: formatWithUnit(mass, 'mass', encounter),
      }),
    ];
    const size: Mark = labelMark(`size-${side}`, mix(from, at, 0.5), {
      term: side,
      toward: scale(tangent, -1),
      gap: 10,
      text: shift,
      face: 'number',
    });
    return progress > 0 ? [...marks, size] : marks;
  });
}

export function balancePoint({ setup, collision }: Encounter): Mark[] {
  return centreOfMassMarks(
    centreOfMass(separationOf(setup).caught),
    collision.tangent,
  );
}

/** The ends of the overlap along the normal, A's side first. */
function endsOf({ setup, collision: { normal } }: Encounter): [Vec, Vec] {
  const [a, b] = separationOf(setup).caught;
  return [
    along(b.position, normal, -b.radius),
    along(a.position, normal, a.radius),
  ];
}

/** How deep the balls are in each other. */
export function depth(encounter: Encounter): Mark[] {
  const [from, to] = endsOf(encounter);
  const middle = mix(from, to, 0.5);
  return [
    ...[from, to].map((end, index): Mark =>
      arrowMark(String(index), 'thin', middle, end, 'normal'),
    ),
    labelMark('size', middle, {
      term: 'normal',
      toward: encounter.collision.tangent,
      gap: 7,
      face: 'number',
      text: formatWithUnit(encounter.setup.overlap, 'length', encounter),
    }),
  ];
}

/** The overlap, cut into the part that each ball gives back. */
export function shares(encounter: Encounter): Mark[] {
  const ends = endsOf(encounter);
  const given = sharesOfPush(encounter.mass);
  const cut = mix(...ends, given.a);
  return SIDES.flatMap(({ side, index }): Mark[] => [
    lineMark(side, 'wide', [cut, ends[index]], side),
    labelMark(`size-${side}`, ends[index], {
      term: side,
      toward: scale(encounter.collision.normal, side === 'a' ? -1 : 1),
      gap: 6,
      face: 'number',
      text: formatQuantity(given[side], 'plain', encounter),
    }),
  ]);
}

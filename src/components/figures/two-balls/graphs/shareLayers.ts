import { formatWithUnit } from '../../../../formats/quantity.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import {
  energyFractionTransferred,
  NUCLEI,
} from '../../../../physics/massRatio.ts';
import { massRatioOf } from '../../../../physics/ratioSweep.ts';
import { scale, vec, type Vec } from '../../../../physics/vec.ts';
import { pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import { nucleusMarks, nucleusRadius } from '../../things/nucleus.ts';
import { A_IS_A_BAT, B_IS_A_WALL } from '../plane/limitCases.ts';
import { curveOver, inPixels, isRoomy, placeOf } from './ratioAxis.ts';

interface ShareScene {
  encounter: Encounter;
  frame: Frame;
  outcomeHidden?: boolean;
}

const CURVE = curveOver(energyFractionTransferred);

function pointAt(ratio: number): Vec {
  return vec(placeOf(ratio), energyFractionTransferred(ratio));
}

export function shareText(fraction: number, encounter: Encounter): string {
  return formatWithUnit(100 * fraction, 'percent', encounter);
}

function curve(): Mark[] {
  return [areaMark('share', 'medium', 'wash', CURVE, 'energy')];
}

/** A's kinetic energy as a column, which the curve divides between the two balls. */
function split({ encounter, frame, outcomeHidden }: ShareScene): Mark[] {
  if (!encounter.hit) return [];
  const ratio = massRatioOf(encounter);
  const at = pointAt(ratio);
  const [foot, head] = [vec(at.x, 0), vec(at.x, 1)];
  const outward = ratio < 1 ? LEFT : RIGHT;
  const face = isRoomy(frame) ? 'strong' : 'plain';
  const part = (side: 'a' | 'b', ends: Vec[], text: string): Mark[] => [
    lineMark(side, 'wide', ends, side),
    labelMark(`size-${side}`, pointsAlong(ends, [0.5, 0.25, 0.75]), {
      ...{ text, face },
      term: side,
      toward: outward,
      gap: 10,
      rank: 0.5,
    }),
  ];
  if (outcomeHidden) return part('a', [foot, head], 'A’s energy');
  return [
    ...part('a', [at, head], `A keeps ${shareText(1 - at.y, encounter)}`),
    ...part('b', [foot, at], `B gets ${shareText(at.y, encounter)}`),
    dotMark('now', at, 6.5, 'energy'),
  ];
}

/** The two limits, at each of which B gets nothing. */
function ends({ frame }: ShareScene): Mark[] {
  if (!isRoomy(frame)) return [];
  return [
    { ...A_IS_A_BAT, near: 0.001, text: 'B has little mass' },
    { ...B_IS_A_WALL, near: 1000, text: 'B gets little speed' },
  ].flatMap(({ picture, near, text }) => {
    const at = vec(placeOf(near), 0.13);
    return prefixed(near, [
      ...inPixels(frame, at, picture(vec(0, 42), 1.3)),
      labelMark('name', at, { text, rank: 2 }),
    ]);
  });
}

/** A neutron on its way to a nucleus of the present ratio, in the corner that the curve leaves empty. */
function neutron({ encounter, frame }: ShareScene): Mark[] {
  const radius = Math.min(frame.width / 58, frame.height / 26);
  const [from, to] = [vec(-8 * radius, 0), vec(3 * radius, 0)];
  const name = (side: string, at: Vec, text: string): Mark =>
    labelMark(`name-${side}`, at, {
      term: side,
      toward: DOWN,
      gap: side === 'a' ? radius + 4 : 3.8 * radius + 2,
      fixed: isRoomy(frame),
      rank: 0.4,
      face: isRoomy(frame) ? 'plain' : 'tick',
      text,
    });
  const count = massRatioOf(encounter);
  return inPixels(frame, vec(placeOf(0.006), 0.6), [
    ...prefixed('a', nucleusMarks('a', 1, from, radius)),
    arrowMark('way', 'medium', vec(-7 * radius, 0), vec(-2 * radius, 0), 'a'),
    ...prefixed(
      'b',
      nucleusMarks(
        'b',
        count,
        to,
        radius * Math.min(1, 3.6 / nucleusRadius(count, 1)),
      ),
    ),
    name('a', from, isRoomy(frame) ? 'A: neutron' : 'neutron'),
    name('b', to, isRoomy(frame) ? 'B: nucleus' : 'nucleus'),
  ]);
}

/** The radius of a particle in the picture of a named nucleus, in pixels. */
const PARTICLE = 4.5;

function nuclei({ encounter, frame }: ShareScene): Mark[] {
  return NUCLEI.flatMap(({ name, ratio }): Mark[] => {
    const at = pointAt(ratio);
    // The peak has room only on its left, and the foot only above it.
    const isLow = at.y < 0.1;
    const toward = ratio === 1 ? LEFT : isLow ? UP : RIGHT;
    const radius = nucleusRadius(ratio, PARTICLE);
    const centre = scale(isLow ? vec(0.9, 0.9) : toward, radius + 16);
    const marks = [
      ...nucleusMarks('b', ratio, centre, PARTICLE),
      labelMark('name', centre, {
        toward: isLow ? RIGHT : toward,
        gap: radius + 6,
        fixed: true,
        rank: 0.4,
        text: name,
        note: shareText(at.y, encounter),
      }),
    ];
    return prefixed(name, [
      dotMark('dot', at, 4, 'energy'),
      ...(isRoomy(frame)
        ? inPixels(frame, at, marks)
        : [labelMark('name', at, { toward, text: name, face: 'tick' })]),
    ]);
  });
}

export const SHARE_LAYERS = { curve, ends, neutron, split, nuclei };

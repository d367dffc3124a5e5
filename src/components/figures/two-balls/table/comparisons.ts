import { formatWithUnit } from '../../../../formats/quantity.ts';
import { coast, type Ball } from '../../../../physics/ball.ts';
import { centreOfMass } from '../../../../physics/centreOfMass.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { ballsAt, secondsPerUnit } from '../../../../physics/motion.ts';
import { POCKET } from '../../../../physics/pocket.ts';
import { shortcutOf } from '../../../../physics/shortcut.ts';
import {
  along,
  degreesBetween,
  length,
  quarterTurn,
  subtract,
  vec,
} from '../../../../physics/vec.ts';
import type { Layer } from '../../../plot/layer.ts';
import { arcAbout } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  discMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { centreOfMassMarks, RIGHT, UP } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { angleMarks } from '../angleMarks.ts';
import type { TableScene } from './tableScene.ts';

/** Where the whole-vector shortcut would have sent the balls. */
export function shortcut({ encounter, time }: TableScene): Mark[] {
  if (!encounter.hit) return [];
  const seconds = secondsPerUnit(encounter);
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const ball = shortcutOf(encounter)[index];
    const end = coast(ball, seconds).position;
    const at = coast(ball, seconds * Math.max(0, time)).position;
    const spots = [
      vec(end.x, end.y + (time > 0 ? ball.radius : 0)),
      vec(end.x, end.y - ball.radius),
    ];
    return [
      lineMark(`path-${side}`, 'dashed', [ball.position, end], 'trial'),
      {
        ...discMark(side, at, ball.radius, 'trial'),
        clear: true,
        opacity: time > 0 ? 0.55 : 0,
      },
      labelMark(`name-${side}`, spots, {
        term: 'trial',
        toward: vec(0, 1),
        gap: 3,
        rank: 2,
        text: `${letter}, shortcut`,
        face: 'tick',
      }),
    ];
  });
}

/** The centre of mass, and its straight path. */
export function balancePoint({ encounter, time, ride }: TableScene): Mark[] {
  const [from, at, to] = [-1, time, 1].map((moment) =>
    centreOfMass(ballsAt(encounter, moment)),
  );
  if (!from || !at || !to) return [];
  const { tangent } = encounter.collision;
  return [
    { ...lineMark('path', 'thin', [from, to], 'momentum'), opacity: 0.5 },
    ...centreOfMassMarks(
      at,
      ride === 100 ? tangent : quarterTurn(subtract(from, to)),
    ),
  ];
}

/** The angle between the two balls' ways out. Its size waits for any question. */
export function opening({ encounter, outcomeHidden }: TableScene): Mark[] {
  const [a, b] = encounter.collision.after;
  if (!encounter.hit || !length(a.velocity) || !length(b.velocity)) return [];
  const degrees = degreesBetween(a.velocity, b.velocity);
  return angleMarks({
    corner: a.position,
    arms: [a.velocity, b.velocity],
    radius: a.radius + 2.3 * b.radius,
    text: outcomeHidden ? '?' : formatWithUnit(degrees, 'angle', encounter),
  });
}

/** A hole in the corner where two cushions meet. */
export function pocket({ frame }: TableScene): Mark[] {
  const { centre, radius } = POCKET;
  const { left, bottom } = frame.bounds;
  const [top, right] = [
    along(centre, UP, radius),
    along(centre, RIGHT, radius),
  ];
  const cushions = [
    vec(left, top.y),
    ...arcAbout(centre, radius, 90, -90),
    vec(right.x, bottom),
  ];
  return [
    { ...lineMark('cushions', 'wide', cushions), opacity: 0.45, endless: true },
    { ...discMark('hole', centre, radius), filled: true, opacity: 0.35 },
    dotMark('middle', centre, 3, 'trial'),
    labelMark('name', top, { toward: UP, gap: 8, text: 'pocket' }),
  ];
}

export const COMPARISON_LAYERS = {
  pocket,
  shortcut,
  balancePoint,
  opening,
} satisfies Record<string, Layer<TableScene>>;

/** What these layers draw that the view must take in too. */
export function discsOf(
  layers: readonly string[],
  encounter: Encounter,
): Pick<Ball, 'position' | 'radius'>[] {
  const ends = shortcutOf(encounter).map((ball) =>
    coast(ball, secondsPerUnit(encounter)),
  );
  return [
    ...(layers.includes('shortcut') ? ends : []),
    ...(layers.includes('pocket')
      ? [{ position: POCKET.centre, radius: 1.3 * POCKET.radius }]
      : []),
  ];
}

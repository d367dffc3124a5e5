import { coast, type Ball } from '../../../physics/ball.ts';
import type { Encounter } from '../../../physics/encounter.ts';
import { centreOfMass, POCKET, shortcutOf } from '../../../physics/glancing.ts';
import { ballsAt, secondsPerUnit } from '../../../physics/motion.ts';
import { mix, quarterTurn, subtract, vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { SIDES } from '../sides.ts';
import type { TableScene } from './tableScene.ts';

/** Where the whole-vector shortcut would have sent the balls. */
export function shortcut({ encounter, time }: TableScene): Mark[] {
  if (!encounter.hit) return [];
  const seconds = secondsPerUnit(encounter);
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const ball = shortcutOf(encounter)[index];
    const end = coast(ball, seconds).position;
    const at = coast(ball, seconds * Math.max(0, time)).position;
    return [
      {
        kind: 'path',
        id: `path-${side}`,
        term: 'trial',
        stroke: 'dashed',
        runs: [[ball.position, end]],
      },
      {
        kind: 'disc',
        id: side,
        term: 'trial',
        at,
        radius: ball.radius,
        clear: true,
        opacity: time > 0 ? 0.55 : 0,
      },
      {
        kind: 'label',
        id: `name-${side}`,
        term: 'trial',
        at: [
          vec(end.x, end.y + (time > 0 ? ball.radius : 0)),
          vec(end.x, end.y - ball.radius),
        ],
        toward: vec(0, 1),
        gap: 3,
        rank: 2,
        text: `${letter}, shortcut`,
        face: 'tick',
      },
    ];
  });
}

/** The balance point of the two balls, and its straight path. */
export function balancePoint({ encounter, time }: TableScene): Mark[] {
  const [from, at, to] = [-1, time, 1].map((moment) =>
    centreOfMass(ballsAt(encounter, moment)),
  );
  if (!from || !at || !to) return [];
  const { tangent } = encounter.collision;
  return [
    {
      kind: 'path',
      id: 'path',
      term: 'momentum',
      stroke: 'thin',
      opacity: 0.5,
      runs: [[from, to]],
    },
    { kind: 'dot', id: 'dot', term: 'momentum', at, size: 5.5 },
    {
      kind: 'label',
      id: 'name',
      term: 'momentum',
      at: [at, mix(from, to, 0.5)],
      toward:
        encounter.setup.ride === 100
          ? tangent
          : quarterTurn(subtract(from, to)),
      gap: 12,
      text: 'centre',
      note: 'of mass',
      face: 'tick',
    },
  ];
}

export function pocket(): Mark[] {
  const { centre, radius } = POCKET;
  return [
    {
      kind: 'disc',
      id: 'hole',
      term: 'trial',
      at: centre,
      radius,
      clear: true,
    },
    { kind: 'dot', id: 'middle', term: 'trial', at: centre, size: 3 },
    {
      kind: 'label',
      id: 'name',
      at: [vec(centre.x, centre.y - radius)],
      toward: vec(0.3, -1),
      text: 'pocket',
    },
  ];
}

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
      ? [{ position: POCKET.centre, radius: POCKET.radius }]
      : []),
  ];
}

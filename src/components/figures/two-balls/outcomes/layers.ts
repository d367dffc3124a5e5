import { velocityTex } from '../../../../formats/symbols.ts';
import {
  allowedCircle,
  contactAngleFor,
  outcomesByContact,
} from '../../../../physics/allowedCircle.ts';
import { shortcutOf } from '../../../../physics/shortcut.ts';
import {
  along,
  fromDegrees,
  mix,
  ORIGIN,
  quarterTurn,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import { arcAbout, awayFrom } from '../../../plot/lines.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { nudgedAngle } from '../twoBallProps.ts';
import { arrow, type OutcomeScene } from './outcomeScene.ts';

/** A's velocity before and after, and the change that joins their tips. */
export function arrows(scene: OutcomeScene): Mark[] {
  const { encounter, editor, beforeOnly, showsChange, inCmFrame } = scene;
  const { centre } = allowedCircle(encounter);
  const { angle } = encounter.setup;
  const before = encounter.balls[0].velocity;
  const after = encounter.collision.after[0].velocity;
  const spots = [mix(before, after, 0.5), mix(before, after, 0.3)];
  const change: Mark[] = [
    lineMark('change', 'dashed', [before, after], 'normal'),
    labelMark('change-name', spots, {
      term: 'normal',
      toward: awayFrom(encounter.collision.tangent, subtract(centre, after)),
      rank: 3,
      text: 'change, along',
      note: 'the normal',
    }),
  ];
  // The symbols stand for velocities in the ground’s frame, so another frame gets words.
  const named = (id: 'before' | 'after', to: Vec): Mark[] =>
    arrow(
      id,
      'a',
      to,
      inCmFrame
        ? { text: `A ${id}` }
        : {
            tex: velocityTex({
              ball: 'A',
              after: id === 'after',
              vector: true,
            }),
          },
      beforeOnly ? to : subtract(to, centre),
    );
  const drawn = [
    ...named('before', before),
    ...(encounter.hit && !beforeOnly
      ? [...(showsChange ? change : []), ...named('after', after)]
      : []),
  ];
  if (!editor || beforeOnly) return drawn;
  return [
    ...drawn,
    {
      ...editor.handle('angle', angle),
      id: 'handle',
      term: 'a',
      at: after,
      ways: [quarterTurn(unit(subtract(after, centre)))],
      name: 'Angle of the normal, at the tip of A’s velocity',
      onDrag: (to) =>
        setSnapped(editor, { angle: contactAngleFor(encounter, to) }),
      onNudge: ({ x, y }) =>
        editor.set({ angle: nudgedAngle(editor, angle, x + y) }),
    },
  ];
}

export function circle({ encounter }: OutcomeScene): Mark[] {
  const { centre, radius } = allowedCircle(encounter);
  const on = (way: Vec): Vec => along(centre, way, radius);
  return [
    areaMark('curve', 'medium', 'wash', arcAbout(centre, radius), 'energy'),
    labelMark('name', [55, 75, 35, 100].map(fromDegrees).map(on), {
      term: 'energy',
      toward: vec(1, 1),
      rank: 2,
      text: 'momentum and energy',
      note: 'conserved',
    }),
    dotMark('centre', centre, 4.5, 'momentum'),
    labelMark('centre-name', centre, {
      term: 'momentum',
      toward: vec(0, 1),
      gap: 8,
      tex: '\\vec v_{\\text{cm}}',
    }),
  ];
}

export function shortcut({ encounter }: OutcomeScene): Mark[] {
  if (!encounter.hit) return [];
  const at = shortcutOf(encounter)[0].velocity;
  return [
    lineMark('diameter', 'dotted', [encounter.balls[0].velocity, at], 'trial'),
    { ...dotMark('dot', at, 6, 'trial'), hollow: true },
    labelMark('name', at, {
      term: 'trial',
      toward: subtract(at, allowedCircle(encounter).centre),
      gap: 12,
      text: 'shortcut',
    }),
  ];
}

/** Degrees between one marked contact and the next. */
const MARK_SPACING = 10;

/** The outcome of each of many contacts. They appear one after another. */
export function marks({ encounter }: OutcomeScene, presence: number): Mark[] {
  const all = outcomesByContact(encounter, MARK_SPACING);
  return all
    .slice(0, Math.ceil(presence * all.length))
    .map((at, index) => dotMark(`${index}`, at, 4, 'a'));
}

/** A's speed in the centre-of-mass frame, written beside a radius of the circle. */
export function radiusName(
  id: string,
  centre: Vec,
  tip: Vec,
  avoid: Vec,
): LabelMark {
  const spots = [0.55, 0.7, 0.4].map((part) => mix(centre, tip, part));
  return labelMark(id, spots, {
    term: 'a',
    toward: awayFrom(quarterTurn(subtract(tip, centre)), avoid),
    gap: 5,
    tex: 'w_A',
  });
}

/** A's velocity after as a sum: the centre of mass's velocity, and then a radius. */
export function sum({ encounter }: OutcomeScene): Mark[] {
  const { centre } = allowedCircle(encounter);
  const to = encounter.collision.after[0].velocity;
  return [
    arrowMark('centre', 'bold', ORIGIN, centre, 'momentum'),
    arrowMark('radius', 'thin', centre, to, 'a'),
    radiusName('radius-name', centre, to, subtract(ORIGIN, centre)),
  ];
}

/** For the centre-of-mass frame: B's velocities, opposite to A's, and each ball's speed. */
export function opposite({ encounter }: OutcomeScene): Mark[] {
  const { balls, collision, hit } = encounter;
  const moments = [
    { id: 'before', pair: balls, other: collision.after },
    ...(hit ? [{ id: 'after', pair: collision.after, other: balls }] : []),
  ];
  return moments.flatMap(({ id, pair: [a, b], other }): Mark[] => [
    ...arrow(id, 'b', b.velocity, { text: `B ${id}` }),
    radiusName(`${id}-a`, ORIGIN, a.velocity, other[0].velocity),
    {
      ...radiusName(`${id}-b`, ORIGIN, b.velocity, other[1].velocity),
      term: 'b',
      tex: 'w_B',
    },
  ]);
}

import {
  formatChanging,
  formatChangingWithUnit,
} from '../../../../formats/changing.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  along,
  mix,
  ORIGIN,
  scale,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { awayFrom } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark, prefixed } from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { DOWN } from '../../commonMarks.ts';
import { SIDES, type Side } from '../../sides.ts';
import { equation, sideLabel, speedWords } from '../table/diagram.ts';
import {
  resolvedVelocity,
  resultant,
  tangentSide,
  tipOf,
  type BallDiagram,
} from '../table/resolving.ts';
import { faded, type MethodScene } from './methodScene.ts';

function diagramOf(scene: MethodScene, ball: Side): BallDiagram {
  return { ...scene, ball, from: scene.at[ball.side] };
}

/** These marks, with so much ink in their labels. A small figure has only their symbols. */
function named(scene: MethodScene, marks: Mark[], ink: number): Mark[] {
  return marks.flatMap((mark) => {
    if (mark.kind !== 'label') return mark;
    // Without its value, the name of an arrow of no length would name nothing.
    const [one = ORIGIN, other = ORIGIN] = mark.at;
    if (scene.isSmall && pixelsApart(scene.frame, one, other) < 0.01) return [];
    const symbol = {
      tex: mark.tex?.replace(/=$/, ''),
      text: undefined,
      note: undefined,
    };
    return faded([{ ...mark, ...(scene.isSmall && symbol) }], ink);
  });
}

/** Each velocity as the diagonal of a rectangle. A's is drawn first. */
export function components(scene: MethodScene): Mark[] {
  const { encounter, beat, elapsed } = scene;
  if (!encounter.hit || elapsed('resolve', 0, 1) === 0) return [];
  const marks = SIDES.flatMap((ball) => {
    const start = 0.3 + 1.7 * ball.index;
    const progress = elapsed('resolve', start, start + 1.8);
    return prefixed(
      ball.side,
      resolvedVelocity(diagramOf(scene, ball), progress),
    );
  });
  return faded(
    named(scene, marks, 1 - beat('solve', 0, 0.3)),
    1 - beat('solve', 0.1, 0.5),
  );
}

/** How far the normal components have gone from their values before to those after. */
export function crossing({ beat }: MethodScene): number {
  return beat('solve', 5.2, 7);
}

/** A normal component's value as it changes. It holds still beside its ball, A's under the normal and B's over it. */
function reading(scene: MethodScene, ball: Side): Mark {
  const { encounter, at, isSmall } = scene;
  const { side, index, letter } = ball;
  const { normalBefore, normalAfter } = encounter.collision.parts[index];
  const part = crossing(scene);
  const value = (isSmall ? formatChanging : formatChangingWithUnit)(
    (1 - part) * normalBefore + part * normalAfter,
    'speed',
    encounter,
    [normalBefore, normalAfter],
  );
  // The braces mark a velocity at no particular moment.
  const tex = Number.isInteger(part)
    ? velocityTex({ ball: letter, component: 'n', after: part === 1 })
    : `{v}_{${letter}n}`;
  const { tangent } = scene.settled.collision;
  const toward = scale(awayFrom(tangent, DOWN), side === 'a' ? -1 : 1);
  const isBeside = Math.abs(tangent.y) < 0.6;
  const rim = along(at[side], toward, encounter.balls[index].radius);
  return labelMark('reading', rim, {
    ...(isBeside ? { tex, note: value } : equation(tex, value)),
    term: side,
    toward: isBeside ? toward : mix(toward, vec(0, toward.y), 0.6),
    fixed: true,
    rank: 0.2,
  });
}

/** The normal component changes. Then the tangent component slides to its tip, and their sum is drawn. */
function added(scene: MethodScene, ball: Side): Mark[] {
  const { encounter, frame, arrowScale, beat } = scene;
  const { side, index, letter } = ball;
  const diagram = diagramOf(scene, ball);
  const parts = encounter.collision.parts[index];
  const { from } = diagram;
  const now = mix(
    parts.normalVectorBefore,
    parts.normalVectorAfter,
    crossing(scene),
  );
  const bend = tipOf(diagram, now);
  const tail = mix(from, bend, beat('add', 1.4, 2.3));
  const tip = along(tail, parts.tangentVector, arrowScale);
  const solving = beat('solve', 0.1, 0.6) - beat('add', 0.6, 1.2);

  const name = (
    component: 'n' | 't',
    value: number,
    ends: [Vec, Vec],
    inside: Vec,
  ): Mark => {
    const tex = velocityTex({ ball: letter, component, after: true });
    return sideLabel(`name-${component}`, ends, inside, {
      ...speedWords(tex, value, encounter, frame),
      term: side,
    });
  };
  const back = scale(
    encounter.collision.normal,
    parts.normalAfter < 0 ? 1 : -1,
  );
  const triangle = [
    name('n', parts.normalAfter, [from, bend], tangentSide(diagram)),
    name('t', parts.tangent, [tail, tip], back),
    ...resultant(diagram, beat('add', 2.5, 3.4)),
  ];
  return [
    ...faded([arrowMark('tangent', 'medium', tail, tip, side)], 1 - solving),
    arrowMark('normal', 'medium', from, bend, side),
    ...faded([arrowMark('subject', 'bold', from, bend, side)], solving),
    ...faded(
      [reading(scene, ball)],
      beat('solve', 1.1, 1.4) - beat('add', 0, 0.3),
    ),
    ...faded(
      named(scene, triangle, 1 - beat('leave', 0, 0.2)),
      beat('add', 2.3, 2.6),
    ),
  ];
}

export function sums(scene: MethodScene): Mark[] {
  const { encounter, beat } = scene;
  const ink = beat('solve', 0, 0.1) - beat('leave', 0, 0.5);
  if (!encounter.hit || ink === 0) return [];
  return faded(
    SIDES.flatMap((ball) => prefixed(ball.side, added(scene, ball))),
    ink,
  );
}

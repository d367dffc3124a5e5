import {
  formatVelocity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  add,
  along,
  length,
  mix,
  scale,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark } from '../../../plot/shapes.ts';
import { SIDES, type Side } from '../../sides.ts';
import { dimmed, faded, freeSide, type MethodScene } from './methodScene.ts';

function velocityName(
  scene: MethodScene,
  ball: Side,
  after: boolean,
  from = scene.at[ball.side],
): Mark[] {
  const { encounter, arrowScale, isSmall } = scene;
  const { velocity } = (after ? encounter.collision.after : encounter.balls)[
    ball.index
  ];
  const speed = formatWithUnit(length(velocity), 'speed', encounter);
  if (isSmall && length(velocity) === 0) return [];
  const tip = along(from, velocity, arrowScale);
  const free = freeSide(scene, ball);
  return [
    labelMark(
      `name-${ball.side}-${after}`,
      after || !scene.hasLeft
        ? [tip, mix(from, tip, 0.7)]
        : [mix(from, tip, 0.3), from],
      {
        term: ball.side,
        toward: add(unit(velocity, free), scale(free, after ? 0 : -1.2)),
        tex: velocityTex({
          ball: ball.letter,
          after: after && encounter.hit,
          vector: true,
        }),
        note: isSmall ? undefined : speed,
      },
    ),
  ];
}

function handle(scene: MethodScene, ball: Side, from: Vec): Mark[] {
  const { encounter, arrowScale, editor } = scene;
  const { side, index, letter, x, y } = ball;
  const { velocity } = encounter.balls[index];
  if (!editor) return [];
  return [
    {
      ...editor.handle(x, velocity.x),
      id: `handle-${side}`,
      term: side,
      at: along(from, velocity, arrowScale),
      tail: from,
      name: `Velocity of ${letter}`,
      valueText: `${formatVelocity(velocity, encounter)} m/s`,
      onDrag(tip) {
        const wanted = scale(subtract(tip, from), 1 / arrowScale);
        setSnapped(editor, { [x]: wanted.x, [y]: wanted.y });
      },
      onNudge: (steps) =>
        editor.set({
          [x]: editor.nudge(x, velocity.x, steps.x),
          [y]: editor.nudge(y, velocity.y, steps.y),
        }),
    },
  ];
}

/** The velocities before: on the balls until they are resolved, and at the start in the last picture. */
export function velocities(scene: MethodScene): Mark[] {
  const { encounter, start, at, hasLeft, arrowScale, beat } = scene;
  const { hit } = encounter;
  const aside = beat('normal', 0, 0.5) - beat('resolve', 0, 0.4);
  const onBall = hit ? dimmed(aside) * (1 - beat('solve', 0, 0.5)) : 1;
  const named = 1 - beat(hit ? 'normal' : 'leave', 0, 0.3);
  // In a small figure, a handle would cover the construction.
  const hasRoom = !scene.isSmall || !hit || beat('normal', 0, 1) === 0;
  const back = beat('leave', 1.2, 2);
  return SIDES.flatMap((ball) => {
    const { side, index } = ball;
    const from = hasLeft ? start[side] : at[side];
    const to = along(from, encounter.balls[index].velocity, arrowScale);
    const ink = hasLeft ? back : onBall;
    return [
      ...faded(
        [arrowMark(side, hasLeft ? 'medium' : 'bold', from, to, side)],
        ink,
      ),
      ...faded(
        velocityName(scene, ball, false, from),
        hasLeft ? beat('leave', 3.5, 3.9) : named,
      ),
      ...(ink === 1 && hasRoom ? handle(scene, ball, from) : []),
    ];
  });
}

/** The velocities after, which the balls carry away from their triangles. */
export function finalVelocities(scene: MethodScene): Mark[] {
  const { encounter, at, arrowScale, beat } = scene;
  if (beat('leave', 0, 1) === 0) return [];
  return SIDES.flatMap((ball) => {
    const { side, index } = ball;
    const { velocity } = encounter.collision.after[index];
    const to = along(at[side], velocity, arrowScale);
    return [
      arrowMark(side, 'bold', at[side], to, side),
      ...faded(velocityName(scene, ball, true), beat('leave', 3.5, 3.9)),
    ];
  });
}

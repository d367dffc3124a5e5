import { formatVelocity } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import { ballsAt } from '../../../../physics/motion.ts';
import {
  along,
  fromDegrees,
  length,
  mix,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  toDegrees,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, discMark, labelMark } from '../../../plot/shapes.ts';
import { SIDES } from '../../sides.ts';
import { nudgedAngle } from '../twoBallProps.ts';
import { GUESS_LENGTH, type TableScene } from './tableScene.ts';

const LETTER_PIXELS = 11;

/** In a wide view, an arrow is moved out whole, to start clear of its ball's letter. */
function clearanceOf({ wide, frame }: TableScene): number {
  return wide ? LETTER_PIXELS / frame.view.scaleX : 0;
}

function arrowFor(
  scene: TableScene,
  centre: Vec,
  velocity: Vec,
): { from: Vec; to: Vec } {
  const from = along(centre, unit(velocity, ORIGIN), clearanceOf(scene));
  return { from, to: along(from, velocity, scene.arrowScale) };
}

/** The velocity whose arrow ends at this tip. */
function velocityTo(scene: TableScene, centre: Vec, tip: Vec): Vec {
  const reach = subtract(tip, centre);
  const shown = Math.max(0, length(reach) - clearanceOf(scene));
  return scale(unit(reach), shown / scene.arrowScale);
}

/** Each ball's velocity at this moment. */
export function velocities(scene: TableScene): Mark[] {
  const { encounter, time, at } = scene;
  const now = ballsAt(encounter, time);
  const after = encounter.hit && time > 0;
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { velocity } = now[index];
    if (length(velocity) === 0) return [];
    const { from, to } = arrowFor(scene, at[side], velocity);
    return [
      arrowMark(side, 'bold', from, to, side),
      labelMark(`name-${side}`, to, {
        term: side,
        toward: velocity,
        gap: 20,
        tex: velocityTex({ ball: letter, after, vector: true }),
      }),
    ];
  });
}

/** Each ball's velocity after the collision, drawn at contact. */
export function outgoing({ encounter, at, arrowScale }: TableScene): Mark[] {
  if (!encounter.hit) return [];
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { velocity } = encounter.collision.after[index];
    const to = along(at[side], velocity, arrowScale);
    return [
      { ...arrowMark(side, 'wide', at[side], to, side), opacity: 0.45 },
      labelMark(`name-${side}`, to, {
        term: side,
        toward: unit(velocity),
        tex: velocityTex({ ball: letter, after: true, vector: true }),
        note: formatVelocity(velocity, encounter),
      }),
    ];
  });
}

/** The velocities before, drawn faintly, with handles to set them. */
export function handles(scene: TableScene): Mark[] {
  const { encounter, start, editor } = scene;
  return SIDES.flatMap(({ side, index, letter, x, y }): Mark[] => {
    if (!editor || !scene.draggable.includes(side)) return [];
    const { velocity, radius } = encounter.balls[index];
    const { from, to } = arrowFor(scene, start[side], velocity);
    const left = scene.wide && scene.time > -1;
    return [
      {
        ...discMark(`origin-${side}`, start[side], radius, side),
        ghost: true,
        opacity: left ? 0.6 : 0,
      },
      { ...arrowMark(side, 'thin', from, to, side), opacity: 0.35 },
      {
        ...editor.handle(x, velocity.x),
        id: `handle-${side}`,
        term: side,
        at: to,
        tail: from,
        name: `Velocity of ${letter}`,
        valueText: `${formatVelocity(velocity, encounter)} m/s`,
        onDrag: (tip) => {
          const wanted = velocityTo(scene, start[side], tip);
          setSnapped(editor, { [x]: wanted.x, [y]: wanted.y });
        },
        onNudge: (steps) =>
          editor.set({
            [x]: editor.nudge(x, velocity.x, steps.x),
            [y]: editor.nudge(y, velocity.y, steps.y),
          }),
      },
    ];
  });
}

/** The way that the student expects B to go. */
export function guess(scene: TableScene): Mark[] {
  const { encounter, outcomeHidden, editor, guessAngle } = scene;
  const { position, radius } = encounter.balls[1];
  const way = fromDegrees(guessAngle);
  const from = along(position, way, radius);
  const to = along(position, way, GUESS_LENGTH);
  const marks: Mark[] = [
    arrowMark('arrow', outcomeHidden ? 'medium' : 'thin', from, to, 'trial'),
    labelMark('name', [to, mix(from, to, 0.5)], {
      term: 'trial',
      toward: quarterTurn(scale(way, -1)),
      gap: 18,
      text: 'your guess',
    }),
  ];
  if (!outcomeHidden || !editor) return marks;
  return [
    ...marks,
    {
      ...editor.handle('guessAngle', guessAngle),
      id: 'handle',
      at: to,
      ways: [quarterTurn(way)],
      onDrag: (tip) =>
        setSnapped(editor, { guessAngle: toDegrees(subtract(tip, position)) }),
      onNudge: ({ x, y }) =>
        editor.set({ guessAngle: nudgedAngle(editor, guessAngle, y - x) }),
    },
  ];
}

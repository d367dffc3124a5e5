import {
  along,
  dot,
  fromDegrees,
  length,
  quarterTurn,
  rotate,
  subtract,
  toDegrees,
  type Vec,
} from '../../../../physics/vec.ts';
import { setSnapped } from '../../../plot/editor.ts';
import type { Mark } from '../../../plot/marks.ts';
import { nudgedAngle } from '../twoBallProps.ts';
import type { TableScene, Trials } from './tableScene.ts';

interface Dial {
  centre: Vec;
  radius: number;
  /** The direction, in degrees, at which its parameter is 0. */
  zero?: number;
}

/** A handle that goes round a point, and sets an angle. */
export function dial(
  scene: TableScene,
  name: keyof Trials,
  { centre, radius, zero = 0 }: Dial,
): Mark[] {
  const { editor, outcomeHidden, trials } = scene;
  if (!editor || !outcomeHidden) return [];
  const degrees = trials[name];
  const way = fromDegrees(zero + degrees);
  return [
    {
      ...editor.handle(name, degrees),
      id: 'handle',
      at: along(centre, way, radius),
      ways: [quarterTurn(way)],
      pivot: centre,
      onDrag: (to) =>
        setSnapped(editor, {
          [name]: toDegrees(rotate(subtract(to, centre), -zero)),
        }),
      onNudge: ({ x, y }) =>
        editor.set({ [name]: nudgedAngle(editor, degrees, y - x) }),
    },
  ];
}

/** A handle that slides along the normal from `start`, and sets a speed. */
export function slider(
  scene: TableScene,
  name: keyof Trials,
  start: Vec,
  term: string,
): Mark[] {
  const { editor, outcomeHidden, trials, encounter, arrowScale } = scene;
  if (!editor || !outcomeHidden) return [];
  const { normal } = encounter.collision;
  const speed = trials[name];
  return [
    {
      ...editor.handle(name, speed),
      id: 'handle',
      term,
      at: along(start, normal, speed * arrowScale),
      ways: [normal],
      onDrag: (to) =>
        setSnapped(editor, {
          [name]: dot(subtract(to, start), normal) / arrowScale,
        }),
      onNudge: (steps) =>
        editor.set({
          [name]: editor.nudge(
            name,
            speed,
            Math.sign(dot(steps, normal) || steps.x + steps.y) * length(steps),
          ),
        }),
    },
  ];
}

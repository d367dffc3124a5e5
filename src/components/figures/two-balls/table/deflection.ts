import { REACH } from '../../../../physics/setup.ts';
import {
  along,
  degreesBetween,
  dot,
  length,
  quarterTurn,
  rotate,
  unit,
} from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { turnMarks } from '../angleMarks.ts';
import { sideLabel } from './diagram.ts';
import { degreeWords } from './measures.ts';
import type { TableScene } from './tableScene.ts';

/** The angle through which the collision turns A, from the path that it would have kept, and a right angle to compare. */
export function deflection(scene: TableScene): Mark[] {
  const { balls, collision, hit } = scene.encounter;
  const [{ position, velocity }, after] = [
    balls[0],
    collision.after[0].velocity,
  ];
  if (!hit || length(velocity) === 0 || length(after) === 0) return [];
  const size = degreesBetween(velocity, after);
  const degrees = dot(quarterTurn(velocity), after) < 0 ? -size : size;
  const square = rotate(unit(velocity), degrees < 0 ? -90 : 90);
  const mark = along(position, square, 1.3 * REACH);
  return [
    lineMark('square', 'dashed', [position, mark], 'trial'),
    labelMark('square-name', mark, {
      ...degreeWords(scene, 90),
      toward: square,
      rank: 2,
    }),
    arrowMark('way-in', 'thin', scene.start.a, position, 'a'),
    sideLabel('way-name', [scene.start.a, position], after, {
      term: 'a',
      along: velocity,
      text: 'A’s direction before',
    }),
    lineMark(
      'onwards',
      'dashed',
      [position, along(position, unit(velocity), 1.5 * REACH)],
      'trial',
    ),
    lineMark(
      'arm',
      'guide',
      [position, along(position, unit(after), 1.1 * REACH)],
      'trial',
    ),
    ...turnMarks({
      corner: position,
      from: velocity,
      degrees,
      radius: 0.9 * REACH,
      words: degreeWords(scene, size),
    }),
  ];
}

import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import { pointOf } from '../../../../physics/velocityPlane.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import { pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark } from '../../../plot/shapes.ts';
import { RIGHT, UP } from '../../commonMarks.ts';
import { isCramped, type PlaneScene } from './planeScene.ts';

/** The way from the pre-collision point to another: first B's change of velocity, and then A's. */
function changesTo(scene: PlaneScene, to: Vec, progress = 1): Mark[] {
  const { encounter, frame } = scene;
  const from = encounter.plane.before;
  const corner = vec(from.x, to.y);
  const format = isCramped(frame) ? formatQuantity : formatWithUnit;
  const speed = (change: number): string =>
    format(Math.abs(change), 'speed', encounter);
  const [ofA, ofB] = [to.x - from.x, to.y - from.y];
  const legs = [
    {
      term: 'b',
      ends: [from, corner],
      toward: RIGHT,
      text: ofB < 0 ? `B loses ${speed(ofB)}` : `B gains ${speed(ofB)}`,
    },
    {
      term: 'a',
      ends: [corner, to],
      toward: UP,
      text: ofA > 0 ? `A gains ${speed(ofA)}` : `A loses ${speed(ofA)}`,
    },
  ] as const;
  return legs.flatMap(({ ends: [start, end], ...words }, turn) => {
    const { term } = words;
    const marks = [
      arrowMark(term, 'bold', start, end, term),
      labelMark(`name-${term}`, pointsAlong([start, end], [0.5, 0.3, 0.7]), {
        ...words,
        rank: 0.7,
        face: isCramped(frame) ? 'tick' : 'plain',
      }),
    ];
    return traced(marks, phase(2 * progress, turn, turn + 1));
  });
}

export const changes = animated((scene: PlaneScene, progress) => {
  const { hit, after } = scene.encounter;
  return hit ? changesTo(scene, pointOf(after.velocity), progress) : [];
}, 1.6);

/** The same for the point that the student is placing. */
export function trialChanges(scene: PlaneScene): Mark[] {
  return scene.outcomeHidden ? changesTo(scene, scene.trial) : [];
}

import { formatQuantity } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  add,
  dot,
  length,
  mix,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  type Vec,
} from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import { areaMark, arrowMark, labelMark } from '../../../plot/shapes.ts';
import type { Words } from '../table/diagram.ts';
import {
  cornerMarks,
  sideName,
  withSpeed,
  type OutcomeScene,
} from './outcomeScene.ts';

// For equal masses with B at rest, the velocities after add up to A's before.

function velocitiesAfter({ encounter }: OutcomeScene): [Vec, Vec] {
  const [a, b] = encounter.collision.after;
  return [a.velocity, b.velocity];
}

/** B's velocity after slides from the origin to the tip of A's. */
export const triangle = animated((scene: OutcomeScene, progress) => {
  if (!scene.encounter.hit) return [];
  const [a, b] = velocitiesAfter(scene);
  const tail = scale(a, phase(progress, 0, 0.85));
  const tex = velocityTex({ ball: 'B', after: true, vector: true });
  const finish = [
    sideName('name', 'b', [add(a, b), a], ORIGIN, { tex }),
    ...cornerMarks(scene.frame, a, scale(a, -1), b),
  ];
  return [
    arrowMark('b', 'bold', tail, add(tail, b), 'b'),
    ...traced(finish, phase(progress, 0.7, 1)),
  ];
}, 1.2);

/** A square grows outward from each side of that triangle. Its area is the square of a speed. */
export const squares = animated((scene: OutcomeScene, progress) => {
  const { encounter, frame } = scene;
  if (!encounter.hit) return [];
  const [a, b] = velocitiesAfter(scene);
  const corners = [ORIGIN, a, add(a, b)];
  const turn = dot(quarterTurn(b), a) < 0 ? -1 : 1;
  return corners.flatMap((from, index): Mark[] => {
    const to = corners[(index + 1) % 3]!;
    const side = subtract(to, from);
    const out = scale(quarterTurn(side), turn * phase(progress, 0, 1));
    const outline = [from, to, add(to, out), add(from, out), from];
    const area = labelMark(`area-${index}`, mix(from, add(to, out), 0.5), {
      term: 'energy',
      face: 'number',
      text: `${formatQuantity(length(side), 'speed', encounter)}²`,
      drawn: progress,
    });
    return [
      areaMark(`${index}`, 'guide', 'wash', outline, 'energy'),
      ...(length(side) * frame.view.scaleX > 76 ? [area] : []),
    ];
  });
});

/** The same triangle with B's velocity first, and with each speed. */
export const sides = animated((scene: OutcomeScene, progress) => {
  if (!scene.encounter.hit) return [];
  const [a, b] = velocitiesAfter(scene);
  const tip = add(a, b);
  const speed = (ball: 'A' | 'B', velocity: Vec): Words =>
    withSpeed(scene, velocityTex({ ball, after: true }), velocity);
  const first = [
    arrowMark('b', 'bold', ORIGIN, b, 'b'),
    sideName('b-name', 'b', [ORIGIN, b], tip, speed('B', b)),
  ];
  const second = [
    arrowMark('a', 'bold', b, tip, 'a'),
    sideName('a-name', 'a', [b, tip], ORIGIN, speed('A', a)),
    ...cornerMarks(scene.frame, b, scale(b, -1), a),
    areaMark('area', 'none', 'wash', [ORIGIN, b, tip], 'trial'),
  ];
  return [
    ...traced(first, phase(progress, 0, 0.5)),
    ...traced(second, phase(progress, 0.5, 1)),
  ];
}, 1.6);

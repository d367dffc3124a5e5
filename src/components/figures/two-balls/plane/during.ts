import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { quarterTurn, vec } from '../../../../physics/vec.ts';
import { pointOf, velocityPlane } from '../../../../physics/velocityPlane.ts';
import { ellipseOutline } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { DOWN, UP } from '../../commonMarks.ts';
import type { PlaneScene } from './planeScene.ts';
import { coincide } from './points.ts';

/** The smaller ellipse of the kinetic energy that the spring has left to the balls. */
export function nowEllipse({ encounter, frame, moment }: PlaneScene): Mark[] {
  if (moment.storedEnergy === 0) return [];
  const outline = ellipseOutline(
    velocityPlane(encounter.mass, moment.velocity).semiAxes,
    frame.bounds,
  );
  const spots = [0.8, 0.68].flatMap(
    (part) => outline[Math.floor(part * outline.length)] ?? [],
  );
  return [
    areaMark('curve', 'dashed', 'tint', outline, 'energy'),
    labelMark('energy', spots, {
      term: 'energy',
      toward: DOWN,
      rank: 3,
      face: 'tick',
      text: `now ${formatWithUnit(moment.energy.total, 'energy', encounter)}`,
    }),
  ];
}

/** The point at this moment of the collision, and the part of the line that it has covered. */
export function now({ encounter, frame, moment }: PlaneScene): Mark[] {
  const { before, other, lineDirection } = encounter.plane;
  const at = pointOf(moment.velocity);
  if (pixelsApart(frame, before, at) < 1) return [];
  const marks: Mark[] = [
    lineMark('path', 'wide', [before, at], 'momentum'),
    dotMark('dot', at, 8, 'trial'),
  ];
  // Close to either solution, that solution's name is enough.
  if ([before, other].some((end) => pixelsApart(frame, end, at) < 30))
    return marks;
  return [
    ...marks,
    labelMark('name', at, {
      term: 'trial',
      toward: quarterTurn(lineDirection),
      gap: 12,
      face: 'strong',
      text: 'now',
    }),
  ];
}

/** A's velocity at each crossing, marked on A's axis. */
export function roots(scene: PlaneScene): Mark[] {
  const { encounter } = scene;
  const { before, other } = encounter.plane;
  return (coincide(scene) ? [before] : [before, other]).flatMap(
    ({ x, y }, index): Mark[] => [
      lineMark(`drop-${index}`, 'thin', [vec(x, y), vec(x, 0)], 'a'),
      dotMark(`dot-${index}`, vec(x, 0), 5, 'a'),
      labelMark(`name-${index}`, vec(x, 0), {
        term: 'a',
        toward: y < 0 ? UP : DOWN,
        gap: 9,
        rank: 2,
        text: `root ${formatQuantity(x, 'speed', encounter)}`,
      }),
    ],
  );
}

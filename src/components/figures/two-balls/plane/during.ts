import { formatChangingWithUnit } from '../../../../formats/changing.ts';
import { formatQuantity } from '../../../../formats/quantity.ts';
import { mix, quarterTurn, vec } from '../../../../physics/vec.ts';
import { pointOf, velocityPlane } from '../../../../physics/velocityPlane.ts';
import { animated, phase } from '../../../plot/layer.ts';
import { ellipseOutline } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { DOWN } from '../../commonMarks.ts';
import { needing, showsAfter, type PlaneScene } from './planeScene.ts';
import { ellipseBox } from './planeView.ts';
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
      text: `now ${formatChangingWithUnit(moment.energy.total, 'energy', encounter, [encounter.before.energy.total])}`,
    }),
  ];
}

/** The point at this moment of the collision, and the part of the line that it has covered. */
export function now({ encounter, frame, moment }: PlaneScene): Mark[] {
  const { before, other, lineDirection } = encounter.plane;
  const at = pointOf(moment.velocity);
  // At the start, it waits inside the hollow point.
  const size = Math.min(7.5, 3.5 + pixelsApart(frame, before, at) / 2);
  const marks: Mark[] = [
    lineMark('path', 'wide', [before, at], 'momentum'),
    { ...dotMark('dot', at, size, 'trial'), shape: 'now' },
  ];
  // Close to either solution, that solution's name is enough.
  if ([before, other].some((end) => pixelsApart(frame, end, at) < 30))
    return marks;
  return [
    ...marks,
    labelMark('name', at, {
      term: 'trial',
      toward: quarterTurn(lineDirection),

      face: 'strong',
      text: 'now',
    }),
  ];
}

/** An arrow stops so many pixels short of the point that it leads to. */
const CLEAR_OF_POINT = 11;

/** The point crosses along the line from one solution to the other, and leaves an arrow. */
export const jump = animated((scene: PlaneScene, progress): Mark[] => {
  const { encounter, frame } = scene;
  const { before } = encounter.plane;
  const after = pointOf(encounter.after.velocity);
  const pixels = pixelsApart(frame, before, after);
  if (pixels < 3 * CLEAR_OF_POINT) return [];
  const part = phase(progress, 0, 1);
  const stop = Math.max(0, part - CLEAR_OF_POINT / pixels);
  const moving: Mark = {
    ...dotMark('dot', mix(before, after, part), 7.5, 'trial'),
    shape: 'now',
  };
  return [
    arrowMark('path', 'bold', before, mix(before, after, stop), 'momentum'),
    ...(progress < 1 ? [moving] : []),
  ];
}, 1.3);

/** A's velocity at each crossing, marked on A's axis. Once the crossings are named, so is each root's fate. */
export const roots = needing(
  {
    holds: ({ encounter }) => [encounter.plane.before, encounter.plane.other],
    spans: ({ encounter }) => ellipseBox(encounter),
  },
  (scene): Mark[] => {
    const { encounter, layers } = scene;
    const { before, other } = encounter.plane;
    const isJudged = showsAfter(layers) && encounter.hit;
    return (coincide(scene) ? [before] : [before, other]).flatMap(
      (crossing, index): Mark[] => {
        const root = vec(crossing.x, 0);
        const outward = crossing.x < encounter.plane.centre.x ? -1 : 1;
        const fate = index === 0 ? 'rejected' : 'kept';
        return [
          lineMark(
            `line-${index}`,
            'dotted',
            ellipseBox(encounter).map(({ y }) => vec(root.x, y)),
            'a',
          ),
          lineMark(`drop-${index}`, 'medium', [crossing, root], 'a'),
          dotMark(`crossing-${index}`, crossing, 4.5, 'diagonal'),
          {
            ...dotMark(`dot-${index}`, root, isJudged ? 6.5 : 5.5, 'a'),
            shape: isJudged && index === 0 ? 'before' : undefined,
          },
          labelMark(`name-${index}`, root, {
            term: 'a',
            toward: vec(0.5 * outward, crossing.y < 0 ? 1 : -1),

            rank: 0.8,
            face: 'number',
            tex: 'x=',
            text: formatQuantity(crossing.x, 'speed', encounter),
            note: isJudged ? fate : undefined,
          }),
        ];
      },
    );
  },
);

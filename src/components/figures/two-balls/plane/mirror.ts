import { formatInput } from '../../../../formats/quantity.ts';
import {
  degreesBetween,
  dot,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { axisStretch } from '../../../../physics/velocityPlane.ts';
import { arcAbout, ellipseOutline } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { areaMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { DIAGONAL } from './curves.ts';
import { equalMark, onScreen, squareCorner } from './geometry.ts';
import { needing, type PlaneScene } from './planeScene.ts';
import { ellipseBox } from './planeView.ts';
import { coincide } from './points.ts';

/** The semi-axes of what looks like a circle around the ellipse, at the present stretch. */
function circleAround({ encounter, stretch }: PlaneScene): Vec {
  const by = axisStretch(encounter.mass, stretch / 100);
  const [, corner = ORIGIN] = ellipseBox(encounter, 1e3);
  const radius = Math.max(corner.x * by.x, corner.y * by.y);
  return vec(radius / by.x, radius / by.y);
}

/** The circle that the ellipse fills once it is stretched. It holds the view still meanwhile. */
export const circle = needing(
  {
    spans: (scene) => [circleAround(scene), scale(circleAround(scene), -1)],
    even: true,
  },
  (scene) => {
    const semiAxes = circleAround(scene);
    if (semiAxes.x === 0) return [];
    const outline = ellipseOutline(semiAxes, scene.frame.bounds);
    return [lineMark('outline', 'dotted', outline, 'energy')];
  },
);

const ARC_PIXELS = 26;

/** The angle at which the momentum line is seen to cross the diagonal and, at a right angle, two triangles that mirror each other. */
export const mirror = needing({ even: true }, (scene): Mark[] => {
  const { encounter, frame, stretch } = scene;
  if (coincide(scene)) return [];
  const { before, other, centre } = encounter.plane;
  const toBefore = subtract(before, centre);
  // The angle is marked on the side of the origin, where the ellipse leaves room.
  const inward = scale(DIAGONAL, centre.x < 0 ? 1 : -1);
  const [one, two] = [onScreen(frame, inward), onScreen(frame, toBefore)];
  const degrees = degreesBetween(one, two);
  const radius = Math.min(ARC_PIXELS, pixelsApart(frame, centre, before) / 3);
  const arc = arcAbout(
    frame.toScreen(centre),
    radius,
    toDegrees(one),
    dot(quarterTurn(one), two) < 0 ? -degrees : degrees,
  ).map(frame.toWorld);
  const middle = arc[Math.floor(arc.length / 2)] ?? centre;
  const isRight = stretch === 100;
  const outline = isRight
    ? squareCorner(frame, centre, [inward, toBefore], 0.7 * radius)
    : [centre, ...arc, centre];
  // Only a right angle is shown as 90°.
  const shown = (degrees > 90 ? Math.ceil : Math.floor)(+degrees.toFixed(6));
  return [
    areaMark('angle', 'fine', 'tint', outline, 'diagonal'),
    labelMark('angle-name', middle, {
      term: 'diagonal',
      toward: subtract(middle, centre),
      rank: 0.8,
      face: 'strong',
      text: formatInput(shown, 'angle'),
    }),
    ...(isRight
      ? [
          ...[before, other].map((solution, index) =>
            areaMark(
              `image-${index}`,
              'fine',
              'tint',
              [centre, ORIGIN, solution],
              'energy',
            ),
          ),
          equalMark('half-before', frame, [centre, before], 'diagonal'),
          equalMark('half-after', frame, [centre, other], 'diagonal'),
        ]
      : []),
  ];
});

/** The two solutions are equally far from the origin, once the axes are stretched. */
export function radii({ encounter }: PlaneScene): Mark[] {
  const { before, other } = encounter.plane;
  return [lineMark('both', 'dotted', [before, ORIGIN, other], 'energy')];
}

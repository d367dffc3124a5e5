import {
  contactAt,
  outcomeAt,
  outcomesByContact,
} from '../../../../physics/allowedCircle.ts';
import { REACH } from '../../../../physics/setup.ts';
import {
  along,
  fromDegrees,
  mix,
  ORIGIN,
  rotate,
  scale,
  subtract,
  type Vec,
} from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import { lineInSight } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  discMark,
  dotMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import { letterMark } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import { guideLine, isCramped, speedWords } from '../table/diagram.ts';
import { cornerMarks, sideName, type OutcomeScene } from './outcomeScene.ts';

/** The balls as they touch along this normal, with A's centre on the origin. */
function touching({ encounter, frame }: OutcomeScene, normal: Vec): Mark[] {
  const pixels = Math.max(40, Math.min(76, frame.height / 6.5));
  const zoom = pixels / frame.view.scaleX / REACH;
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const at = scale(normal, index * REACH * zoom);
    const radius = encounter.balls[index].radius * zoom;
    // Clear of the normal, and of the arrows that start at A's centre.
    const spot = along(
      at,
      rotate(normal, index === 0 ? 150 : 90),
      0.52 * radius,
    );
    return [
      { ...discMark(side, at, radius, side), clear: true },
      letterMark(`letter-${side}`, side, letter, spot),
    ];
  });
}

export function balls(scene: OutcomeScene): Mark[] {
  return touching(scene, scene.encounter.collision.normal);
}

export function normalLine({ encounter, frame }: OutcomeScene): Mark[] {
  return guideLine(
    'normal',
    lineInSight(frame, ORIGIN, encounter.collision.normal),
  );
}

/** Degrees between one marked contact and the next. */
const MARK_SPACING = 10;

/** The outcome of each of many contacts. B rolls round A, and A's arrow leaves a mark at each. */
export const marks = animated((scene: OutcomeScene, progress) => {
  const { encounter } = scene;
  const dots = outcomesByContact(encounter, MARK_SPACING, progress).map(
    (at, index) =>
      dotMark(`${index}`, at, isCramped(scene.frame) ? 3 : 4.5, 'a'),
  );
  if (progress === 1) return dots;
  const normal = fromDegrees(contactAt(encounter, progress));
  const rolling = touching(scene, normal).filter(
    ({ kind, term }) => kind === 'disc' && term === 'b',
  );
  return [
    ...dots,
    ...prefixed('rolling', rolling),
    arrowMark('arrow', 'medium', ORIGIN, outcomeAt(encounter, normal), 'a'),
  ];
}, 3);

/** The normal slides to the tip of A's velocity, and the change follows it to the circle. */
export const change = animated((scene: OutcomeScene, progress) => {
  const { balls, collision, hit } = scene.encounter;
  if (!hit) return [];
  const [from, to] = [balls[0].velocity, collision.after[0].velocity];
  const through = scale(from, phase(progress, 0, 0.5));
  const ends = lineInSight(scene.frame, through, collision.normal);
  const chord = [
    arrowMark('arrow', 'medium', from, to, 'normal'),
    {
      ...sideName('name', 'normal', [from, to], ORIGIN, { text: 'change' }),
      at: [0.3, 0.5, 0.7].map((part) => mix(from, to, part)),
      along: collision.normal,
    },
  ];
  return [
    {
      ...lineMark('line', 'guide', ends, 'normal'),
      endless: true,
      opacity: 1 - phase(progress, 0.8, 1),
    },
    ...traced(chord, phase(progress, 0.5, 1)),
  ];
}, 1.8);

/** The one tangent component that A's two velocities share. */
export function tangentPart(scene: OutcomeScene): Mark[] {
  const { encounter, frame } = scene;
  const { tangent, tangentVector: foot } = encounter.collision.parts[0];
  const { velocity } = encounter.balls[0];
  return [
    ...guideLine(
      'tangent',
      lineInSight(frame, ORIGIN, encounter.collision.tangent),
    ),
    lineMark(
      'perpendiculars',
      'dotted',
      [velocity, foot, encounter.collision.after[0].velocity],
      'a',
    ),
    arrowMark('arrow', 'thin', ORIGIN, foot, 'a tangent'),
    ...cornerMarks(frame, foot, scale(foot, -1), subtract(velocity, foot)),
    labelMark(
      'name',
      [0.45, 0.6, 0.3].map((part) => scale(foot, part)),
      {
        term: 'a tangent',
        toward: encounter.collision.normal,
        ...speedWords('v_{At}', tangent, encounter, frame),
      },
    ),
  ];
}

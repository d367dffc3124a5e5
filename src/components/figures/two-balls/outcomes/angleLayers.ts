import { formatWithUnit } from '../../../../formats/quantity.ts';
import {
  allowedCircle,
  largestDeflection,
  widestOutcomes,
} from '../../../../physics/allowedCircle.ts';
import {
  along,
  degreesBetween,
  length,
  ORIGIN,
  quarterTurn,
  rotate,
  scale,
  subtract,
  unit,
  type Vec,
} from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { angleMarks } from '../angleMarks.ts';
import { isCramped, type Words } from '../table/diagram.ts';
import {
  cornerMarks,
  sideName,
  withSpeed,
  type OutcomeScene,
} from './outcomeScene.ts';

/** The angle at the origin from A's velocity before to this direction. */
function angleFromBefore(
  { encounter, frame, layers }: OutcomeScene,
  way: Vec,
  degrees = degreesBetween(encounter.balls[0].velocity, way),
): Mark[] {
  const before = encounter.balls[0].velocity;
  return angleMarks({
    corner: ORIGIN,
    arms: [before, way],
    radius: Math.min(
      150 / frame.view.scaleX,
      (layers.includes('circle') ? 0.11 : 0.3) * length(before),
    ),
    text: formatWithUnit(degrees, 'angle', encounter),
  });
}

/** Far enough to leave the figure in any direction. */
function beyondSight({ frame }: OutcomeScene): number {
  return (frame.width + frame.height) / frame.view.scaleX;
}

function origin(toward: Vec): Mark[] {
  return [
    dotMark('origin', ORIGIN, 3.5, 'trial'),
    labelMark('origin-name', ORIGIN, { toward, gap: 8, text: 'origin' }),
  ];
}

/** The angle between A's velocities before and after. */
export function deflection(scene: OutcomeScene): Mark[] {
  const { balls, collision, hit } = scene.encounter;
  const { velocity } = collision.after[0];
  if (!hit || !length(balls[0].velocity) || !length(velocity)) return [];
  const note = scene.layers.includes('circle') ? undefined : 'deflection';
  return angleFromBefore(scene, velocity).map((mark) =>
    mark.kind === 'label' ? { ...mark, note } : mark,
  );
}

/** The direction in which a B at rest must leave, which is the normal. */
export function recoil(scene: OutcomeScene): Mark[] {
  const { balls, collision, hit } = scene.encounter;
  if (!hit) return [];
  const end = scale(collision.normal, length(balls[0].velocity));
  const name = sideName('name', 'b', [ORIGIN, end], balls[0].velocity, {
    text: 'B’s direction',
  });
  return [
    lineMark('ray', 'dotted', [ORIGIN, end], 'b'),
    ...(scene.layers.includes('sides') ? [] : [{ ...name, along: end }]),
    ...angleFromBefore(scene, end),
  ];
}

/** The half of the plane in which A would be moving backward. */
export function backward(scene: OutcomeScene): Mark[] {
  const { velocity } = scene.encounter.balls[0];
  if (!length(velocity)) return [];
  const back = scale(unit(velocity), -beyondSight(scene));
  const side = quarterTurn(back);
  const edge = [side, scale(side, -1)];
  const half = [...edge, subtract(back, side), along(back, side, 1)];
  const up = scale(unit(side), -scene.frame.height / scene.frame.view.scaleX);
  return [
    { ...areaMark('half', 'none', 'wash', half), endless: true },
    { ...lineMark('edge', 'dashed', edge, 'trial'), endless: true },
    labelMark(
      'name',
      [0.3, -0.3, 0.15].map((part) => scale(up, part)),
      {
        term: 'trial',
        toward: back,
        along: up,
        text: 'backward',
      },
    ),
    ...origin(back),
  ];
}

/** Two lines swing out from the origin until they only just touch the circle. One makes a right triangle. */
export const widest = animated((scene: OutcomeScene, progress) => {
  const { encounter, frame } = scene;
  const [touch] = widestOutcomes(encounter);
  const { centre, radius } = allowedCircle(encounter);
  if (!touch || radius === 0) return origin(scale(centre, -1));
  const swing = degreesBetween(centre, touch) * phase(progress, 0, 0.5);
  const rays = [swing, -swing].map((turn, side): Mark => {
    const end = scale(rotate(unit(centre), turn), beyondSight(scene));
    const ray = lineMark(`ray-${side}`, 'fine', [ORIGIN, end], 'trial');
    return { ...ray, endless: true };
  });
  const inward = subtract(centre, touch);
  const side = (tex: string, velocity: Vec): Words =>
    isCramped(frame) ? { tex } : withSpeed(scene, tex, velocity);
  const triangle: Mark[] = [
    areaMark('triangle', 'none', 'wash', [ORIGIN, touch, centre], 'trial'),
    lineMark('hypotenuse', 'bold', [ORIGIN, centre], 'momentum'),
    sideName(
      'hypotenuse-name',
      'momentum',
      [ORIGIN, centre],
      touch,
      side('v_{\\text{cm}}', centre),
    ),
    lineMark('radius', 'bold', [centre, touch], 'a'),
    sideName('radius-name', 'a', [touch, centre], ORIGIN, side('w_A', inward)),
    ...cornerMarks(frame, touch, scale(touch, -1), inward),
    dotMark('touch', touch, 4.5, 'a'),
    ...angleFromBefore(scene, touch, largestDeflection(encounter)).map(
      (mark) =>
        mark.kind === 'label'
          ? { ...mark, tex: '\\theta_{\\text{max}}=' }
          : mark,
    ),
  ];
  return [...rays, ...traced(triangle, phase(progress, 0.5, 1))];
}, 2.2);

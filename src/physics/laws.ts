import { normalState, type Encounter } from './encounter.ts';
import { fromDegrees, length, mix, scale, subtract, type Vec } from './vec.ts';
import {
  nearestOnLine,
  ontoEllipse,
  type VelocityPlane,
} from './velocityPlane.ts';

export type Law = 'momentum' | 'energy';

/** A point of the velocity plane near this one that keeps the law. */
export function nearestObeying(
  law: Law,
  plane: VelocityPlane,
  point: Vec,
): Vec {
  return law === 'momentum'
    ? nearestOnLine(plane, point)
    : ontoEllipse(plane, point);
}

/** Whether a point of the velocity plane conserves this total. */
export function obeys(
  law: Law,
  { plane, topSpeed }: Encounter,
  point: Vec,
): boolean {
  return (
    length(subtract(nearestObeying(law, plane, point), point)) <=
    1e-9 * Math.max(topSpeed, length(point))
  );
}

/** So many points that conserve this total, no two of them mirror images. */
export function pointsObeying(
  law: Law,
  { plane }: Encounter,
  count: number,
): Vec[] {
  // Balls at rest still have a momentum line.
  const reach = length(plane.before) || 1;
  return Array.from({ length: count }, (_, index) => {
    const direction = fromDegrees(25 + (360 * index) / count);
    return nearestObeying(law, plane, scale(direction, reach));
  });
}

/** Where the straight way between two points first conserves the total, if it crosses that curve. */
export function crossing(
  law: Law,
  encounter: Encounter,
  from: Vec,
  to: Vec,
): Vec | undefined {
  const excess = (part: number): number => {
    const { x, y } = mix(from, to, part);
    return (
      normalState(encounter.mass, { a: x, b: y })[law].total -
      encounter.before[law].total
    );
  };
  if (obeys(law, encounter, from) || !(excess(0) * excess(1) < 0))
    return undefined;
  let [near, far] = [0, 1];
  while (far - near > 1e-15) {
    const middle = (near + far) / 2;
    if (excess(middle) * excess(0) > 0) near = middle;
    else far = middle;
  }
  return mix(from, to, far);
}

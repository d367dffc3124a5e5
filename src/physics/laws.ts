import type { Vec } from './vec.ts';
import {
  nearestOnLine,
  ontoEllipse,
  type VelocityPlane,
} from './velocityPlane.ts';

export type Law = 'momentum' | 'energy';

/** A point of the velocity plane near this one that keeps the law. */
export function nearestKeeping(
  law: Law,
  plane: VelocityPlane,
  point: Vec,
): Vec {
  return law === 'momentum'
    ? nearestOnLine(plane, point)
    : ontoEllipse(plane, point);
}

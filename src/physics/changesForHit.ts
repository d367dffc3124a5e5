import { encounterOf } from './encounter.ts';
import type { Setup } from './setup.ts';
import { toDegrees, vec } from './vec.ts';

/** How much faster than B a ball is made, if the two had the same velocity. */
const ADDED_SPEED = 2;
/** Touching balls are set this far from head-on, in degrees, so that the hit is glancing. */
const GLANCE = 30;

/** The fewest changes, among the numbers that are free to change, that make the balls collide. */
export function changesForHit(
  setup: Setup,
  isFree: (name: keyof Setup) => boolean,
): Partial<Setup> {
  const { vAx, vAy, vBx, vBy, gap } = setup;
  const { outcome } = encounterOf(setup);
  if (outcome === 'hit') return {};
  if (outcome === 'still' || outcome === 'together') {
    const faster =
      vAx > ADDED_SPEED && isFree('vBx')
        ? { vBx: vBx - ADDED_SPEED }
        : { vAx: vAx + ADDED_SPEED };
    return { ...faster, ...changesForHit({ ...setup, ...faster }, isFree) };
  }
  if (isFree('angle')) {
    const headOn = toDegrees(vec(vAx - vBx, vAy - vBy));
    return { angle: gap > 0 ? headOn : Math.round(headOn) + GLANCE };
  }
  return isFree('vBx') ? { vAx: vBx, vBx: vAx } : { vAx: 2 * vBx - vAx };
}

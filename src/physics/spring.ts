import { massShares, reducedMass, type Pair } from './normalRule.ts';

/** A collision slowed down: the balls squash an ideal spring between them. */
export interface SpringContact {
  duration: number;
  peakForce: number;
  /** The state so many seconds after the deepest squash. */
  at: (seconds: number) => SpringState;
}

interface SpringState {
  /** How far each ball is from where it was at the deepest squash. */
  shift: Pair;
  velocity: Pair;
  /** On B. The force on A is its opposite. */
  force: number;
  storedEnergy: number;
}

/**
 * The spring is chosen so that it squashes by `depth`, which keeps it visible
 * at any masses and speeds. The balls must be approaching.
 */
export function springContact(
  mass: Pair,
  velocity: Pair,
  depth: number,
): SpringContact {
  const share = massShares(mass);
  const approach = velocity.a - velocity.b;
  const common = velocity.a - share.b * approach;
  const frequency = approach / depth;
  const stiffness = reducedMass(mass) * frequency ** 2;
  const duration = Math.PI / frequency;

  function at(seconds: number): SpringState {
    const freeTime = Math.abs(seconds) - duration / 2;
    const touching = freeTime < 0;
    const squash = touching ? depth * Math.cos(frequency * seconds) : 0;
    const opening = touching ? depth - squash : depth + approach * freeTime;
    const parting =
      approach *
      (touching ? Math.sin(frequency * seconds) : Math.sign(seconds));
    return {
      shift: {
        a: common * seconds - share.b * opening,
        b: common * seconds + share.a * opening,
      },
      velocity: {
        a: common - share.b * parting,
        b: common + share.a * parting,
      },
      force: stiffness * squash,
      storedEnergy: (stiffness * squash ** 2) / 2,
    };
  }

  return { duration, peakForce: stiffness * depth, at };
}

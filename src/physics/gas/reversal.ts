import { vec, type Vec } from '../vec.ts';
import type { Box } from '../world/scene.ts';
import { DISC } from './gasScene.ts';

/** The three strokes of a π, in heights of the box from its middle. */
const STROKES = [
  { left: -0.44, right: 0.44, bottom: 0.22, top: 0.39 },
  { left: -0.29, right: -0.12, bottom: -0.39, top: 0.22 },
  { left: 0.12, right: 0.29, bottom: -0.39, top: 0.22 },
] as const;

export function letterOutline({ width, height }: Box): Vec[] {
  const [bar, left, right] = STROKES;
  return [
    [bar.left, bar.top],
    [bar.right, bar.top],
    [bar.right, bar.bottom],
    [right.right, right.top],
    [right.right, right.bottom],
    [right.left, right.bottom],
    [right.left, right.top],
    [left.right, left.top],
    [left.right, left.bottom],
    [left.left, left.bottom],
    [left.left, left.top],
    [bar.left, bar.bottom],
    [bar.left, bar.top],
  ].map(([x = 0, y = 0]) => vec(width / 2 + x * height, (0.5 + y) * height));
}

export interface ReversalReadings {
  /** Collisions a disc, and the share of the painted discs then in the letter. */
  history: Vec[];
  /** Collisions a disc when the velocities were reversed. */
  turnedAt?: number;
  /** Once the way back is run: the share of discs within a radius of their start. */
  home?: number;
}

/** Paints a letter on a gas, and watches it dissolve or come back. */
export class Reversal {
  /** 1 for each disc that started in the letter. */
  readonly painted: Uint8Array;
  readonly readings: ReversalReadings = { history: [] };
  private readonly box: Box;
  private readonly start: Float64Array;

  constructor(box: Box, positions: Float64Array) {
    this.box = box;
    this.start = positions.slice();
    this.painted = new Uint8Array(positions.length / 2).map((_, disc) =>
      Number(this.isInLetter(positions, disc)),
    );
    this.record(positions, 0);
  }

  record(positions: Float64Array, collisionsEach: number): void {
    let [painted, inside] = [0, 0];
    this.painted.forEach((paint, disc) => {
      painted += paint;
      inside += Number(paint === 1 && this.isInLetter(positions, disc));
    });
    this.readings.history.push(
      vec(collisionsEach, painted ? inside / painted : 1),
    );
  }

  finish(positions: Float64Array): void {
    const { start, painted } = this;
    const home = painted.filter((_, disc) => {
      const dx = positions[2 * disc]! - start[2 * disc]!;
      const dy = positions[2 * disc + 1]! - start[2 * disc + 1]!;
      return Math.hypot(dx, dy) < DISC.radius;
    });
    this.readings.home = home.length / painted.length;
  }

  private isInLetter(positions: Float64Array, disc: number): boolean {
    const { width, height } = this.box;
    const x = (positions[2 * disc]! - width / 2) / height;
    const y = positions[2 * disc + 1]! / height - 0.5;
    return STROKES.some(
      ({ left, right, bottom, top }) =>
        x >= left && x <= right && y >= bottom && y <= top,
    );
  }
}

import type { Ball } from '../ball.ts';
import { checkFinite, checkPositive } from '../check.ts';
import { ORIGIN, scale, vec, type Vec } from '../vec.ts';
import { seededRandom } from './random.ts';
import { MOST_BALLS, type Box, type Scene } from './scene.ts';

interface GasOptions {
  /** Discs of radius 1 and mass 1, not counting the grain. */
  count: number;
  seed?: number;
  /** The share of the box that the discs and the grain cover. */
  areaFraction?: number;
  /** Every disc starts at this speed, in a random direction. */
  speed?: number;
  /** Starts at rest in the middle, and is the first ball. */
  grain?: { radius: number; mass: number };
}

/** A square box of discs. The same options always give the same gas. */
export function createGas({
  count,
  seed = 1,
  areaFraction = 0.2,
  speed = 30,
  grain,
}: GasOptions): Scene & { box: Box } {
  if (!Number.isInteger(count) || count < 1 || count > MOST_BALLS) {
    throw new RangeError(
      `count must be a whole number from 1 to ${MOST_BALLS}, not ${count}`,
    );
  }
  checkPositive(areaFraction, 'areaFraction');
  checkFinite(speed, 'speed');
  if (grain) checkPositive(grain.radius, 'grain.radius');

  const random = seededRandom(seed);
  const grainRadius = grain?.radius ?? 0;
  const side = Math.sqrt((Math.PI * (count + grainRadius ** 2)) / areaFraction);
  const balls: Ball[] = scatter(count, side, grainRadius, random).map(
    (position) => ({
      position,
      velocity: scale(anyDirection(random), speed),
      mass: 1,
      radius: 1,
    }),
  );
  if (grain) {
    const position = vec(side / 2, side / 2);
    balls.unshift({ position, velocity: { ...ORIGIN }, ...grain });
  }
  return { balls, box: { width: side, height: side } };
}

/** Uses no sine or cosine, whose last bits differ between browsers. */
function anyDirection(random: () => number): Vec {
  for (;;) {
    const x = 2 * random() - 1;
    const y = 2 * random() - 1;
    const size = Math.sqrt(x * x + y * y);
    if (size > 0 && size <= 1) return vec(x / size, y / size);
  }
}

/** Puts each disc anywhere in a square of its own, so that none can overlap. */
function scatter(
  count: number,
  side: number,
  grainRadius: number,
  random: () => number,
): Vec[] {
  for (let rows = Math.ceil(Math.sqrt(count)); side / rows >= 2; rows++) {
    const squares = squaresClearOf(grainRadius, side, rows);
    if (squares.length < count) continue;
    const play = side / rows - 2;
    const chosen: Vec[] = [];
    squares.forEach(({ x, y }, index) => {
      const needed = count - chosen.length;
      if (random() * (squares.length - index) >= needed) return;
      chosen.push(
        vec(x + (random() - 0.5) * play, y + (random() - 0.5) * play),
      );
    });
    return chosen;
  }
  throw new RangeError(
    `areaFraction is too high: ${count} discs do not fit in rows in a box of side ${side}`,
  );
}

function squaresClearOf(radius: number, side: number, rows: number): Vec[] {
  const pitch = side / rows;
  const fromMiddle = (centre: number): number =>
    Math.max(0, Math.abs(centre - side / 2) - pitch / 2);
  const centres: Vec[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < rows; column++) {
      const centre = vec((column + 0.5) * pitch, (row + 0.5) * pitch);
      const [dx, dy] = [fromMiddle(centre.x), fromMiddle(centre.y)];
      if (dx * dx + dy * dy >= radius * radius) centres.push(centre);
    }
  }
  return centres;
}

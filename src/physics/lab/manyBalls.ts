import type { Ball } from '../ball.ts';
import {
  add,
  along,
  dot,
  length,
  ORIGIN,
  scale,
  subtract,
  vec,
  type Vec,
} from '../vec.ts';
import { releaseOf } from '../world/release.ts';
import type { Scene } from '../world/scene.ts';

// Totals and scales for any number of balls. Fixed balls count towards no total.

export function momentumOf({ mass, velocity, fixed }: Ball): Vec {
  return fixed ? ORIGIN : scale(velocity, mass);
}

export function energyOf({
  mass,
  velocity,
  fixed,
}: Pick<Ball, 'mass' | 'velocity' | 'fixed'>): number {
  return fixed ? 0 : (mass * dot(velocity, velocity)) / 2;
}

export function totalMomentum(balls: readonly Ball[]): Vec {
  return balls.map(momentumOf).reduce(add, ORIGIN);
}

/** The centre of mass of the free balls, and its velocity. */
export function centreOf(
  balls: readonly Ball[],
): Pick<Ball, 'position' | 'velocity'> | undefined {
  const free = balls.filter(({ fixed }) => !fixed);
  const total = free.reduce((sum, { mass }) => sum + mass, 0);
  if (total === 0) return undefined;
  const mean = (part: 'position' | 'velocity'): Vec =>
    free.reduce(
      (sum, ball) => along(sum, ball[part], ball.mass / total),
      ORIGIN,
    );
  return { position: mean('position'), velocity: mean('velocity') };
}

/** The balls in their centre-of-mass frame. */
export function seenFromCentre(balls: readonly Ball[]): Ball[] {
  const { position = ORIGIN, velocity = ORIGIN } = centreOf(balls) ?? {};
  return balls.map((ball) => ({
    ...ball,
    position: subtract(ball.position, position),
    velocity: subtract(ball.velocity, velocity),
  }));
}

/** The lower left and upper right corners of all that the balls cover. */
export function extentOf(balls: readonly Ball[]): [Vec, Vec] {
  if (balls.length === 0) return [ORIGIN, vec(1, 1)];
  const edge = (axis: keyof Vec, way: number): number =>
    way *
    Math.max(...balls.map((ball) => way * ball.position[axis] + ball.radius));
  return [vec(edge('x', -1), edge('y', -1)), vec(edge('x', 1), edge('y', 1))];
}

/** The same corners of a scene's walls or, without any, of its balls. */
export function boundsOf({ box, balls }: Scene): [Vec, Vec] {
  return box ? [ORIGIN, vec(box.width, box.height)] : extentOf(balls);
}

/** The sizes of a scene's own numbers, by which it is drawn, paced and rounded. */
export interface Scales {
  length: number;
  speed: number;
  momentum: number;
  /** In which the fastest ball covers the length. */
  seconds: number;
}

/** Anything slower than this, in lengths a second, is paced as if at rest. */
const SLOWEST = 1e-100;

export function scalesOf(scene: Scene): Scales {
  const { box } = scene;
  const balls = [...scene.balls, ...(releaseOf(scene)?.after ?? [])];
  const [low, high] = extentOf(balls);
  const span = box
    ? Math.max(box.width, box.height)
    : 2 * Math.max(high.x - low.x, high.y - low.y);
  const fastest = Math.max(0, ...balls.map(({ velocity }) => length(velocity)));
  const speed = fastest > SLOWEST * span ? fastest : span / 3;
  const greatest = Math.max(
    0,
    ...balls.map((ball) => length(momentumOf(ball))),
  );
  return {
    length: span,
    speed,
    momentum: greatest > SLOWEST * speed ? greatest : speed,
    seconds: span / speed,
  };
}

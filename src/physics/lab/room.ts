import type { Ball } from '../ball.ts';
import {
  along,
  length,
  quarterTurn,
  subtract,
  unit,
  vec,
  type Vec,
} from '../vec.ts';
import { TOUCHING, type Scene } from '../world/scene.ts';

/** Tighter than the engine's own test, so that what fits here fits there. */
const SLACK = TOUCHING / 10;

/** Where a ball's centre may not go. */
interface Ring {
  centre: Vec;
  radius: number;
}

export function overlaps(a: Ball, b: Ball): boolean {
  const distance = length(subtract(a.position, b.position));
  return distance < (a.radius + b.radius) * (1 - SLACK);
}

/** The least and the greatest that a centre's x and y can be. */
export function limitsFor(ball: Ball, { box, track }: Scene): [Vec, Vec] {
  const { radius, position } = ball;
  const low = box ? vec(radius, radius) : vec(-Infinity, -Infinity);
  const high = box
    ? vec(box.width - radius, box.height - radius)
    : vec(Infinity, Infinity);
  if (!track || position.y < low.y || position.y > high.y) return [low, high];
  return [vec(low.x, position.y), vec(high.x, position.y)];
}

function crossings(one: Ring, other: Ring): Vec[] {
  const between = subtract(other.centre, one.centre);
  const apart = length(between);
  const forward =
    (apart ** 2 + one.radius ** 2 - other.radius ** 2) / (2 * apart);
  const aside = Math.sqrt(one.radius ** 2 - forward ** 2);
  if (!(aside >= 0)) return [];
  const foot = along(one.centre, unit(between), forward);
  return [aside, -aside].map((way) =>
    along(foot, quarterTurn(unit(between)), way),
  );
}

function onEdges({ centre, radius }: Ring, limits: Vec[]): Vec[] {
  return limits.flatMap(({ x, y }) => {
    const up = Math.sqrt(radius ** 2 - (x - centre.x) ** 2);
    const across = Math.sqrt(radius ** 2 - (y - centre.y) ** 2);
    return [
      ...(up >= 0 ? [vec(x, centre.y + up), vec(x, centre.y - up)] : []),
      ...(across >= 0
        ? [vec(centre.x + across, y), vec(centre.x - across, y)]
        : []),
    ];
  });
}

/**
 * The nearest place to the ball's own at which it fits among the scene's balls,
 * if there is any. Such a place is free already, or touches one or two things.
 */
export function nearestRoom(ball: Ball, scene: Scene): Vec | undefined {
  const limits = limitsFor(ball, scene);
  const [low, high] = limits;
  if (low.x > high.x || low.y > high.y) return undefined;
  const inside = ({ x, y }: Vec): Vec =>
    vec(
      Math.min(high.x, Math.max(low.x, x)),
      Math.min(high.y, Math.max(low.y, y)),
    );
  const fits = (position: Vec): boolean =>
    !scene.balls.some((other) => overlaps({ ...ball, position }, other));
  const wanted = inside(ball.position);
  if (fits(wanted)) return wanted;

  const rings = scene.balls.map(({ position, radius }) => ({
    centre: position,
    radius: radius + ball.radius,
  }));
  const corners = scene.box
    ? [low, high, vec(low.x, high.y), vec(high.x, low.y)]
    : [];
  const distance = (place: Vec): number => length(subtract(place, wanted));
  return rings
    .flatMap((ring, index) => [
      along(ring.centre, unit(subtract(wanted, ring.centre)), ring.radius),
      ...onEdges(ring, limits),
      ...rings.slice(0, index).flatMap((other) => crossings(ring, other)),
    ])
    .concat(corners)
    .map(inside)
    .sort((a, b) => distance(a) - distance(b))
    .find(fits);
}

/** Balls on a track, slid as little as keeps their order and clears them of each other. */
function lineUp({ balls, box }: Scene): Ball[] | undefined {
  const ordered = balls.toSorted((a, b) => a.position.x - b.position.x);
  const places = new Map<Ball, number>();
  let edge = box ? 0 : -Infinity;
  for (const ball of ordered) {
    places.set(ball, Math.max(ball.position.x, edge + ball.radius));
    edge = places.get(ball)! + ball.radius;
  }
  edge = box?.width ?? Infinity;
  for (const ball of ordered.toReversed()) {
    places.set(ball, Math.min(places.get(ball)!, edge - ball.radius));
    edge = places.get(ball)! - ball.radius;
  }
  if (box && edge < -SLACK * (ordered[0]?.radius ?? 0)) return undefined;
  return balls.map((ball) => ({
    ...ball,
    position: vec(places.get(ball)!, ball.position.y),
  }));
}

/** The scene's balls, with any that do not fit moved to the nearest room. */
export function makeRoom(scene: Scene): Ball[] | undefined {
  if (scene.track) return lineUp(scene);
  const isInside = (ball: Ball): boolean => {
    const [low, high] = limitsFor(ball, scene);
    const { x, y } = ball.position;
    return x >= low.x && x <= high.x && y >= low.y && y <= high.y;
  };
  // Those that are inside stay put, and of the rest the largest choose first.
  const queue = scene.balls.toSorted(
    (a, b) => Number(isInside(b)) - Number(isInside(a)) || b.radius - a.radius,
  );
  const placed = new Map<Ball, Ball>();
  for (const ball of queue) {
    const position = nearestRoom(ball, {
      ...scene,
      balls: [...placed.values()],
    });
    if (!position) return undefined;
    placed.set(ball, { ...ball, position });
  }
  return scene.balls.map((ball) => placed.get(ball)!);
}

import { fromDegrees, type Vec } from '../../physics/vec.ts';
import type { Size } from './view.ts';

// Everything here is in pixels, with y down.

export interface LabelRequest extends Size {
  id: string;
  anchors: readonly Vec[];
  /** The preferred side, as a unit vector. Without one, the label is centred on its anchor. */
  toward?: Vec;
  gap: number;
  pinned?: boolean;
  dodges?: boolean;
  fixed?: boolean;
}

export type Obstacle = { weight: number } & (
  { from: Vec; to: Vec } | { centre: Vec; radius: number; solid: boolean }
);

interface Box extends Size {
  left: number;
  top: number;
}

export interface Placement extends Box {
  /** Which of its possible spots the label took. */
  spot: number;
}

interface Spot {
  anchor: number;
  /** The turn from the preferred side, as a unit vector. */
  way: Vec;
  extraGap: number;
  cost: number;
}

const ABOVE: Vec = { x: 0, y: -1 };
const EDGE = 4;
const CLEARANCE = 2;
const MOST_ANCHORS = 10;
/** A label stays put until another spot is better by this much. */
const MOVE_THRESHOLD = 1.2;
/** A pinned label minds nothing as light as a guide line. */
const PINNED_TOLERANCE = 4;
/** A pinned label that the edge moves further than this no longer marks its place. */
const MOST_PINNED_PUSH = 4;

/** Only a label over twice this wide may go so far, because it is still clear what it names. */
const FAR_GAP = 42;

const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
const SPOTS: readonly Spot[] = Array.from(
  { length: MOST_ANCHORS },
  (_, anchor) =>
    [0, 10, 24, FAR_GAP].flatMap((extraGap) =>
      TURNS.map((turn) => ({
        anchor,
        way: fromDegrees(turn),
        extraGap,
        cost: anchor * 0.4 + Math.abs(turn) / 70 + extraGap / 7,
      })),
    ),
)
  .flat()
  .sort((a, b) => a.cost - b.cost);

/** The spots that are close to an anchor, on the preferred side or the opposite one. */
const STRAIGHT_SPOTS = SPOTS.flatMap(({ way, extraGap }, index) =>
  extraGap === 0 && Math.abs(way.x) > 0.99 ? [index] : [],
);

/**
 * Places labels in order, inside the plot, never on each other, and as clear of
 * obstacles as can be. A label with no room is left out.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  obstacles: readonly Obstacle[],
  plot: Size,
  previous: ReadonlyMap<string, Placement> = new Map(),
): Map<string, Placement> {
  const placed = new Map<string, Placement>();
  const taken: Box[] = [];
  const heavy = obstacles.filter(({ weight }) => weight > PINNED_TOLERANCE);

  for (const request of requests) {
    const lastSpot = previous.get(request.id)?.spot;
    let best: Placement | undefined;
    let bestCost = Infinity;
    const minded = request.pinned ? heavy : obstacles;

    const consider = (index: number, bonus: number): void => {
      const spot = SPOTS[index];
      if (!spot || spot.cost - bonus >= bestCost) return;
      const wanted = boxAt(request, spot, plot);
      if (!wanted) return;
      const box = pushedInside(wanted, plot);
      const push = Math.sqrt(
        (box.left - wanted.left) ** 2 + (box.top - wanted.top) ** 2,
      );
      if (request.pinned && push > MOST_PINNED_PUSH) return;
      if (taken.some((other) => overlap(box, other))) return;
      let cost = spot.cost - bonus + push / 6;
      for (const obstacle of minded) {
        if (cost >= bestCost) return;
        if (touches(box, obstacle)) cost += obstacle.weight;
      }
      if (cost >= bestCost) return;
      const { left, top, width, height } = box;
      best = { left, top, width, height, spot: index };
      bestCost = cost;
    };

    if (request.dodges) STRAIGHT_SPOTS.forEach((index) => consider(index, 0));
    else if (request.pinned || request.fixed) consider(0, 0);
    else {
      if (lastSpot !== undefined) consider(lastSpot, MOVE_THRESHOLD);
      for (let index = 0; (SPOTS[index]?.cost ?? Infinity) < bestCost; index++)
        consider(index, 0);
    }

    if (best) {
      placed.set(request.id, best);
      taken.push(best);
    }
  }
  return placed;
}

function boxAt(request: LabelRequest, spot: Spot, plot: Size): Box | undefined {
  const { width, height, toward } = request;
  const anchor = request.anchors[spot.anchor];
  if (!anchor || !inSight(anchor, plot) || width > plot.width) return undefined;

  if (spot.extraGap === FAR_GAP && width < 2 * FAR_GAP) return undefined;

  const { x, y } = toward ?? ABOVE;
  const way = {
    x: x * spot.way.x - y * spot.way.y,
    y: x * spot.way.y + y * spot.way.x,
  };
  const gap = request.gap + spot.extraGap;
  // Sliding the box round the anchor keeps its nearest edge at the gap.
  const edge = toward ? 1 / Math.max(Math.abs(way.x), Math.abs(way.y)) : 0;
  return {
    left: anchor.x + way.x * (gap + (edge * width) / 2) - width / 2,
    top: anchor.y + way.y * (gap + (edge * height) / 2) - height / 2,
    width,
    height,
  };
}

function inSight({ x, y }: Vec, { width, height }: Size): boolean {
  return x >= -1 && x <= width + 1 && y >= -1 && y <= height + 1;
}

function pushedInside(box: Box, plot: Size): Box {
  const { left, top, width, height } = box;
  return {
    left: within(left, plot.width - width),
    top: within(top, plot.height - height),
    width,
    height,
  };
}

function within(start: number, room: number): number {
  return Math.max(Math.min(EDGE, room / 2), Math.min(start, room - EDGE));
}

function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width + CLEARANCE &&
    b.left < a.left + a.width + CLEARANCE &&
    a.top < b.top + b.height + CLEARANCE &&
    b.top < a.top + a.height + CLEARANCE
  );
}

function touches(box: Box, obstacle: Obstacle): boolean {
  const halfWidth = box.width / 2 + CLEARANCE;
  const halfHeight = box.height / 2 + CLEARANCE;
  const middleX = box.left + box.width / 2;
  const middleY = box.top + box.height / 2;

  if ('centre' in obstacle) {
    const offX = Math.abs(obstacle.centre.x - middleX);
    const offY = Math.abs(obstacle.centre.y - middleY);
    const nearX = Math.max(0, offX - halfWidth);
    const nearY = Math.max(0, offY - halfHeight);
    const limit = obstacle.radius ** 2;
    if (nearX ** 2 + nearY ** 2 >= limit) return false;
    return (
      obstacle.solid ||
      (offX + halfWidth) ** 2 + (offY + halfHeight) ** 2 > limit
    );
  }

  // A segment misses a box only if x, y or its own normal separates them.
  const { from, to } = obstacle;
  const runX = (to.x - from.x) / 2;
  const runY = (to.y - from.y) / 2;
  const offX = from.x + runX - middleX;
  const offY = from.y + runY - middleY;
  return (
    Math.abs(offX) <= halfWidth + Math.abs(runX) &&
    Math.abs(offY) <= halfHeight + Math.abs(runY) &&
    Math.abs(offX * runY - offY * runX) <=
      halfWidth * Math.abs(runY) + halfHeight * Math.abs(runX)
  );
}

import {
  coast,
  inertia,
  normalBetween,
  overlapOf,
  type Ball,
} from '../ball.ts';
import { bounce, reducedMass } from '../normalRule.ts';
import { separate } from '../separate.ts';
import { timeOfImpact } from '../timeOfImpact.ts';
import { along, dot, scale, type Vec } from '../vec.ts';

// Collisions as a game does them: move everything by one frame, then look for
// overlaps. Each safeguard can be left out, with the fault that follows.

export interface StepRules {
  seconds: number;
  gravity: Vec;
  restitution: number;
  /** Bounce only balls that are approaching. Without it they can stick. */
  approachTest: boolean;
  /** Move overlapping balls apart. Without it they can sink into each other. */
  separation: boolean;
  /** Stop within a frame at each contact. Without it they can pass through. */
  exactContact: boolean;
}

interface Hit {
  pair: readonly [number, number];
  /** The momentum that the pair's first ball gave to its second. */
  impulse: Vec;
  /** Where the first ball was. */
  at: Vec;
}

export interface StepResult {
  balls: Ball[];
  hits: Hit[];
}

/** A wedged ball could ask for endless hits in one frame. */
const MOST_EXACT_HITS = 32;
const MOST_PASSES = 32;

/** An overlap this small, as a fraction of the two radii, counts as touching. */
export const SLACK = 1e-5;

interface Meeting {
  pair: Hit['pair'];
  a: Ball;
  b: Ball;
}

/** Reads each ball as it is when its pair comes up. */
function* meetings(balls: readonly Ball[]): Generator<Meeting> {
  for (let first = 0; first < balls.length; first++) {
    for (let second = first + 1; second < balls.length; second++) {
      const [a, b] = [balls[first], balls[second]];
      if (a && b && !(a.fixed && b.fixed))
        yield { pair: [first, second], a, b };
    }
  }
}

function strike(
  frame: StepResult,
  { pair, a, b }: Meeting,
  rules: StepRules,
): void {
  const normal = normalBetween(a, b);
  const before = { a: dot(a.velocity, normal), b: dot(b.velocity, normal) };
  const closing = before.a - before.b;
  if (rules.approachTest && closing <= 0) return;

  const mass = { a: inertia(a), b: inertia(b) };
  const after = bounce(mass, before, rules.restitution);
  frame.balls[pair[0]] = {
    ...a,
    velocity: along(a.velocity, normal, after.a - before.a),
  };
  frame.balls[pair[1]] = {
    ...b,
    velocity: along(b.velocity, normal, after.b - before.b),
  };
  const push = (1 + rules.restitution) * reducedMass(mass) * closing;
  frame.hits.push({ pair, impulse: scale(normal, push), at: a.position });
}

function coastAll(frame: StepResult, seconds: number): void {
  frame.balls = frame.balls.map((ball) =>
    ball.fixed ? ball : coast(ball, seconds),
  );
}

function coastFromHitToHit(frame: StepResult, rules: StepRules): void {
  let left = rules.seconds;
  for (let count = 0; count < MOST_EXACT_HITS; count++) {
    const [next] = [...meetings(frame.balls)]
      .map((meeting) => ({
        ...meeting,
        wait: timeOfImpact(meeting.a, meeting.b),
      }))
      .filter(({ wait }) => wait <= left)
      .sort((one, other) => one.wait - other.wait);
    if (!next) break;
    coastAll(frame, next.wait);
    left -= next.wait;
    const [a = next.a, b = next.b] = next.pair.map(
      (index) => frame.balls[index],
    );
    strike(frame, { pair: next.pair, a, b }, rules);
  }
  coastAll(frame, left);
}

/** Pushing a ball out of one neighbour can push it into another, so this repeats. */
function settle(frame: StepResult): void {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let moved = false;
    for (const { pair, a, b } of meetings(frame.balls)) {
      if (overlapOf(a, b) <= SLACK * (a.radius + b.radius)) continue;
      [frame.balls[pair[0]], frame.balls[pair[1]]] = separate(a, b);
      moved = true;
    }
    if (!moved) return;
  }
}

/** A frame's whole pull is added first, so the jump itself is straight. */
export function falling(ball: Ball, gravity: Vec, seconds: number): Ball {
  return ball.fixed
    ? ball
    : { ...ball, velocity: along(ball.velocity, gravity, seconds) };
}

export function stepFrame(
  balls: readonly Ball[],
  rules: StepRules,
): StepResult {
  const frame: StepResult = {
    balls: balls.map((ball) => falling(ball, rules.gravity, rules.seconds)),
    hits: [],
  };
  if (rules.exactContact) coastFromHitToHit(frame, rules);
  else coastAll(frame, rules.seconds);

  for (const { pair, ...caught } of meetings(frame.balls)) {
    if (overlapOf(caught.a, caught.b) <= 0) continue;
    const [a, b] = rules.separation
      ? separate(caught.a, caught.b)
      : [caught.a, caught.b];
    [frame.balls[pair[0]], frame.balls[pair[1]]] = [a, b];
    strike(frame, { pair, a, b }, rules);
  }
  if (rules.separation) settle(frame);
  return frame;
}

import { overlapOf, type Ball } from './ball.ts';
import { collide } from './collide.ts';
import { separate } from './separate.ts';
import { along, fromDegrees, ORIGIN, vec, type Vec } from './vec.ts';

/** Two balls in one frame of a game, and what that frame should make of them. */
export interface TestCase {
  name: string;
  restitution: number;
  before: [Ball, Ball];
  after: [Ball, Ball];
}

// No case has balls that just touch: rounding would decide whether they do.
function ball(position: Vec, velocity: Vec, more: Partial<Ball> = {}): Ball {
  return { position, velocity, mass: 1, radius: 0.55, ...more };
}

function testCase(name: string, a: Ball, b: Ball, restitution = 1): TestCase {
  const before: [Ball, Ball] = [a, b];
  if (overlapOf(a, b) < 0) return { name, restitution, before, after: before };
  const [movedA, movedB] = separate(a, b);
  const [hitA, hitB] = collide(a, b, { restitution }).after;
  const after: [Ball, Ball] = [
    { ...movedA, velocity: hitA.velocity },
    { ...movedB, velocity: hitB.velocity },
  ];
  return { name, restitution, before, after };
}

const ASIDE = vec(0.8, 0.6);
const AHEAD = vec(1, 0);
const FIXED = { fixed: true };
const striker = ball(ORIGIN, vec(5, 0), { mass: 2 });
const struck = ball(ASIDE, vec(-2, 1), { mass: 3 });

export function testCases(): TestCase[] {
  const allRound = [10, 55, 100, 145, 190, 235, 280, 325].map((degrees) =>
    testCase(
      `contact at ${degrees} degrees`,
      ball(vec(3, -2), fromDegrees(degrees + 30), { mass: 0.7, radius: 0.4 }),
      ball(along(vec(3, -2), fromDegrees(degrees), 0.9), vec(0.2, -0.1), {
        mass: 1.9,
      }),
      0.8,
    ),
  );
  return [
    testCase(
      'equal balls head-on',
      ball(ORIGIN, vec(4, 0)),
      ball(AHEAD, ORIGIN),
    ),
    testCase('glancing', striker, struck),
    testCase('glancing with the balls swapped', struck, striker),
    testCase('glancing with half the bounce', striker, struck, 0.5),
    testCase('glancing with no bounce', striker, struck, 0),
    testCase('explosion', striker, struck, 1.5),
    testCase('B is a bumper', striker, ball(ASIDE, ORIGIN, FIXED)),
    testCase('A is a bumper', ball(ORIGIN, ORIGIN, FIXED), struck),
    testCase('a moving bat', ball(ORIGIN, vec(1, 0), FIXED), struck),
    testCase(
      'two bumpers',
      ball(ORIGIN, vec(1, 0), FIXED),
      ball(ASIDE, ORIGIN, FIXED),
    ),
    testCase(
      'overlapping but parting',
      ball(ORIGIN, vec(-1, 0)),
      ball(AHEAD, vec(1, 0), { mass: 3 }),
    ),
    testCase('not yet touching', striker, ball(vec(3, 0), ORIGIN)),
    testCase(
      'a very slow hit',
      ball(ORIGIN, vec(1e-9, 0)),
      ball(AHEAD, ORIGIN),
    ),
    testCase('a very heavy target', striker, { ...struck, mass: 1e30 }),
    testCase(
      'one centre and moving',
      ball(ASIDE, vec(1, 2)),
      ball(ASIDE, ORIGIN),
    ),
    testCase(
      'one centre and at rest',
      ball(ASIDE, ORIGIN),
      ball(ASIDE, ORIGIN),
    ),
    ...allRound,
  ];
}

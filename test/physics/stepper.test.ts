import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simulatePinball } from '../../src/physics/pinball/pinball.ts';
import { framesInside } from '../../src/physics/pinball/pinballTimeline.ts';
import { stepFrame } from '../../src/physics/pinball/stepper.ts';
import { PINBALL } from './setups.ts';

const SAFE = {
  seconds: 0.1,
  gravity: { x: 0, y: 0 },
  restitution: 1,
  approachTest: true,
  separation: true,
  exactContact: false,
};

function ball(x, y, vx, vy, more = {}) {
  return {
    position: { x, y },
    velocity: { x: vx, y: vy },
    mass: 1,
    radius: 0.5,
    ...more,
  };
}

const BUMPER = ball(0, 0, 0, 0, { fixed: true });

function after(frames, balls, rules) {
  for (let frame = 0; frame < frames; frame++)
    balls = stepFrame(balls, { ...SAFE, ...rules }).balls;
  return balls;
}

describe('the approach test', () => {
  // The first frame ends 0.15 deep, and the rebound covers only 0.1 a frame.
  const scene = [ball(-1.05, 0, 2, 0), BUMPER];
  const soft = { restitution: 0.5, separation: false };

  test('off, the ball is bounced to and fro, and comes to rest inside', () => {
    const [stuck] = after(60, scene, { ...soft, approachTest: false });
    expect(stuck.position.x).toBeCloseTo(-0.85 - 0.1 / 1.5, 9);
    expect(stuck.velocity.x).toBeCloseTo(0, 9);
  });

  test('on, it bounces once and leaves', () => {
    const [free] = after(60, scene, soft);
    expect(free.velocity.x).toBe(-1);
    expect(free.position.x).toBeCloseTo(-0.85 - 5.9, 9);
  });
});

describe('separation', () => {
  const scene = [ball(0, 1, 0, 0), BUMPER];
  const resting = { restitution: 0, gravity: { x: 0, y: -1 } };

  test('off, a resting ball sinks by g dt² in every frame', () => {
    expect(
      after(40, scene, { ...resting, separation: false })[0].position.y,
    ).toBeCloseTo(0.6, 9);
  });

  test('on, it stays on top', () => {
    expect(after(40, scene, resting)[0].position.y).toBeCloseTo(1, 9);
  });

  test('of two free balls keeps their centre of mass, and leaves them touching', () => {
    const near = fc.double({ min: -0.6, max: 0.6, noNaN: true });
    fc.assert(
      fc.property(
        near,
        near,
        fc.double({ min: 0.01, max: 100, noNaN: true }),
        (x, y, mass) => {
          const [a, b] = after(1, [
            ball(0, 0, 0, 0),
            ball(x, y, 0, 0, { mass }),
          ]);
          expect(a.position.x + mass * b.position.x).toBeCloseTo(mass * x, 9);
          expect(a.position.y + mass * b.position.y).toBeCloseTo(mass * y, 9);
          expect(
            Math.hypot(
              b.position.x - a.position.x,
              b.position.y - a.position.y,
            ),
          ).toBeCloseTo(1, 9);
        },
      ),
    );
  });
});

describe('exact contact', () => {
  const scene = [ball(-2, 0, 40, 0), BUMPER];

  test('off, a fast ball passes through', () => {
    expect(after(1, scene)[0]).toMatchObject({
      position: { x: 2 },
      velocity: { x: 40 },
    });
  });

  test('on, it goes 1 m in and 3 m back', () => {
    const [back] = after(1, scene, { exactContact: true });
    expect(back.position.x).toBeCloseTo(-4, 9);
    expect(back.velocity.x).toBe(-40);
  });

  test('on, a ball wedged between two bumpers still finishes its frame', () => {
    const wedged = [
      ball(1, 0, 1, 0),
      BUMPER,
      ball(2, 0, 0, 0, { fixed: true }),
    ];
    expect(
      Math.abs(after(1, wedged, { exactContact: true })[0].velocity.x),
    ).toBe(1);
  });
});

const launches = fc.record({
  aim: fc.integer({ min: 0, max: 180 }),
  launch: fc.double({ min: 0.5, max: 9, noNaN: true }),
  frameRate: fc.integer({ min: 5, max: 40 }),
  restitution: fc.double({ min: 0, max: 1.5, noNaN: true }),
  approachTest: fc.constantFrom(0, 1),
  separation: fc.constantFrom(0, 1),
  exactContact: fc.constantFrom(0, 1),
  bumper1x: fc.double({ min: 0.15, max: 1.85, noNaN: true }),
  bumper1y: fc.double({ min: 0.15, max: 1.35, noNaN: true }),
});

const run = (numbers) => simulatePinball({ ...PINBALL, ...numbers });

test('a fixed ball never moves, and the ball stays between the walls, whatever is switched off', () => {
  fc.assert(
    fc.property(launches, (numbers) => {
      const { moments, last } = run(numbers);
      expect(last.bumpers).toEqual(moments[0].bumpers);
      return moments.every(
        ({ ball: { position } }) =>
          position.x >= 0.055 && position.x <= 1.945 && position.y <= 1.445,
      );
    }),
  );
});

test('the bumpers absorb just the momentum that the ball loses to them', () => {
  // The shot meets no wall, so across the table only the bumper acts on it.
  const { moments } = run({ aim: 64, launch: 2.6 });
  const { ball, absorbed } = moments.find(({ struck }) => struck.length > 0);
  const lost = 0.1 * (2.6 * Math.cos((64 * Math.PI) / 180) - ball.velocity.x);
  expect(lost).toBeGreaterThan(0.1);
  expect(absorbed[0].x).toBeCloseTo(lost, 12);
});

test('with separation on, a single bumper never holds the ball', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 20, max: 90 }),
      (aim) => framesInside(run({ aim, frameRate: 20 })) === 0,
    ),
    { numRuns: 40 },
  );
});

test('centres a single bit apart are still pushed to just touching', () => {
  const [a, b] = after(1, [ball(0, 0, 0, 0), ball(5e-324, 5e-324, 0, 0)]);
  expect(b.position.x - a.position.x).toBeCloseTo(Math.SQRT1_2, 12);
});

test('a ball cupped between two bumpers ends each frame clear of both', () => {
  const cup = [
    ball(0, 0.7, 0, 0),
    ball(-0.8, 0, 0, 0, { fixed: true }),
    ball(0.8, 0, 0, 0, { fixed: true }),
  ];
  const [resting] = after(40, cup, {
    restitution: 0,
    gravity: { x: 0, y: -1 },
  });
  expect(resting.position.y).toBeCloseTo(0.6, 4);
});

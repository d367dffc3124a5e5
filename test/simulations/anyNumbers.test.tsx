import { describe, expect, test } from 'vitest';
import { playableLesson } from '../../src/player/playableLesson.ts';
import { ALL } from './all.ts';
import { drawing, wordsIn } from './drawing.tsx';

/** The last of these figures at the end of the run, in the notation u and v. */
function drawn(simulation, figures, numbers, options) {
  const [play] = Object.keys(ALL[simulation].clocks);
  return drawing(
    playableLesson({}, [ALL[simulation]]),
    { id: 'x', title: 'X', figures, play, set: numbers },
    Object.keys(figures).at(-1),
    { notation: 'uv', ...options },
  );
}

const said = (...args) => wordsIn(drawn(...args));

/** Every figure of two balls, with all of its layers. */
const TWO_BALL_FIGURES = Object.entries(ALL['two-balls'].figures).map(
  ([name, { layers = {}, options = [] }]) => [
    name,
    [...Object.keys(layers), ...options],
  ],
);

const WITHOUT_COLLISION = {
  'equal velocities': { vAx: 2.5, vBx: 2.5 },
  'both at rest': { vAx: 0, vBx: 0 },
  'the balls moving apart': { vAx: -1.5, vBx: 3.5 },
};

describe.each(Object.entries(WITHOUT_COLLISION))('with %s', (_, speeds) => {
  const numbers = { massA: 7, massB: 3, ...speeds };

  test.each(TWO_BALL_FIGURES)('%s shows no collision', (name, layers) => {
    const words = said('two-balls', { [name]: layers }, numbers);
    expect(words).not.toMatch(
      /after the collision|post-collision|\bwas\b|\b[AB] after:|force on|equal and opposite|lies on a circle|it is \d+%/i,
    );
    // Nothing has changed a velocity, so each is still u. An axis is `{v}`.
    expect(words).not.toMatch(/(?<!\{)v_\{[AB]/);
  });

  test('a narrow strip says so too', () => {
    expect(
      said('two-balls', { snapshots: ['after'] }, numbers, {
        width: 340,
        height: 80,
      }),
    ).toContain('| no collision');
  });
});

test.each(TWO_BALL_FIGURES)(
  'with u and v, %s names no velocity v before the collision',
  (name, layers) => {
    const { setup = [] } = ALL['two-balls'].figures[name];
    const figures = { [name]: layers.filter((one) => setup.includes(one)) };
    expect(
      said('two-balls', figures, { vAx: 6, vBx: -2 }, { answerHidden: true }),
    ).not.toMatch(/(?<!\{)v_\{[AB]/);
  },
);

test.each([
  [{ outcomes: ['cmFrame'] }, {}],
  [{ table: ['velocities'] }, { ride: 100 }],
])('balls that move together are not called at rest in %j', (figures, view) => {
  const words = said('two-balls', figures, { vAx: 2.5, vBx: 2.5, ...view });
  expect(words).toContain('Same velocity: no collision');
  expect(words).not.toContain('at rest');
});

test('with equal velocities, the plane has one root and nothing halfway', () => {
  const words = said(
    'two-balls',
    { plane: ['roots', 'midpoint'] },
    { vAx: 2.5, vBx: 2.5 },
  );
  expect(words.match(/x= \| 2\.5/g)).toHaveLength(1);
  expect(words).not.toContain('halfway');
});

describe('with both balls at rest', () => {
  test('the bar for 0 J is empty', () => {
    const bar = 'data-mark="kinetic"';
    expect(drawn('two-balls', { spring: [] }, { vAx: 3 })).toContain(bar);
    expect(drawn('two-balls', { spring: [] }, {})).not.toContain(bar);
  });

  test('the energy ellipse is a point', () => {
    const words = said('two-balls', { plane: ['ellipse'] }, {});
    expect(words).toContain('has shrunk to that point');
    expect(words).not.toContain('| energy ellipse');
  });
});

describe('a velocity of zero has no direction', () => {
  // Equal masses, and a normal along A's velocity: A stops, and B leaves at 45°.
  const STOPS = { massA: 2, massB: 2, vAx: 3, vAy: 3, angle: 45 };
  const anglesIn = (words) => words.match(/(?<=\| )−?[\d.]+°/g) ?? [];

  test.each([
    [{ table: ['speedsAfter'] }, ['45°']],
    [{ table: ['opening'] }, []],
    [{ outcomes: ['deflection'] }, ['45°']], // Its handle says the angle of the normal.
  ])('in %j', (figures, angles) => {
    expect(anglesIn(said('two-balls', figures, STOPS))).toEqual(angles);
  });

  const OPPOSITE = { speedOfA: 7, speedOfB: 7, headingA: 30, headingB: -150 };

  test.each(['stick', 'explode'])('where two momenta cancel: %s', (event) => {
    const overhead = [event, 'found'];
    expect(said('vectors', { overhead }, OPPOSITE)).toContain(
      'Afterwards, it is at rest.',
    );
    const triangle = ['third', 'totalAngle'];
    const words = said('vectors', { overhead, triangle }, OPPOSITE);
    expect(words).toContain(', zero.');
    expect(anglesIn(words)).toEqual([]);
  });
});

test('two bodies with one velocity do not meet and stick', () => {
  const words = said(
    'vectors',
    { overhead: ['stick', 'found'] },
    { speedOfA: 7, speedOfB: 7, headingA: 40, headingB: 40 },
  );
  expect(words).toContain('no collision');
  expect(words).not.toContain('Afterwards');
});

test.each([
  [[], 'A moves at 0 m/s and B at 4.0 m/s'],
  [['wall'], 'A moves at −4.0 m/s and B at 0 m/s'],
])('equal masses on a track with %j leave one ball at rest', (system, end) => {
  expect(
    said('system', { system }, { massA: 2, massB: 2, startSpeed: 4 }),
  ).toContain(end);
});

test('the box of a right angle is drawn only for equal masses', () => {
  const withMassB = (massB) =>
    drawn(
      'two-balls',
      { outcomes: ['afterB'] },
      { massA: 2, massB, vAx: 5, angle: 50 },
    );
  expect(withMassB(2)).toContain('afterB-corner');
  expect(withMassB(1)).not.toContain('afterB-corner');
});

test('a trial outcome is not spoken as the true one', () => {
  expect(
    said('two-balls', { track: ['trial'] }, { vAx: 5, trialA: 1 }),
  ).toContain('In the trial, A moves at 1.0 m/s and B at 4.0 m/s.');
});

describe('a shaped force', () => {
  const cushion = ['shaped'];

  test('of 0 N neither rises nor pushes', () => {
    const none = { topForce: 0 };
    expect(said('cushion', { cushion }, none)).toContain('no force acts');
    expect(said('cushion', { cushion, pulse: ['curve'] }, none)).toContain(
      'zero throughout',
    );
    expect(said('cushion', { cushion, slope: [] }, none)).toContain('stays at');
  });

  test('that is too weak to stop the ball marks no moment of rest', () => {
    // The impulse is 8 ms times the force, and 1.8 N·s stops the ball.
    const words = (topForce) =>
      said('cushion', { cushion, pulse: ['rest'] }, { topForce });
    expect(words(250)).toContain('at rest');
    expect(words(200)).not.toContain('at rest');
  });
});

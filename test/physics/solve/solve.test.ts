import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collide } from '../../../src/physics/index.ts';
import { analyse } from '../../../src/physics/solve/analyse.ts';
import type { Situation } from '../../../src/physics/solve/situation.ts';

type Truth = Record<string, number>;

const RADIANS = Math.PI / 180;
const at = (size: number, degrees: number) => ({
  x: size * Math.cos(degrees * RADIANS),
  y: size * Math.sin(degrees * RADIANS),
});

/** Irrational steps keep a draw clear of special cases, such as equal masses. */
const between = (low: number, high: number, seed = Math.SQRT2) =>
  fc
    .integer({ min: 1, max: 9999 })
    .map((step) => low + (high - low) * ((step * seed) % 1));

const draws = fc.record({
  ma: between(0.2, 5),
  mb: between(0.2, 5, Math.PI),
  va: between(2, 9, Math.E),
  vb: between(-5, -0.5, Math.LN2),
  e: between(0.1, 0.9, Math.LN10),
  n: between(-50, 50, Math.sqrt(3)),
  da: between(-20, 20, Math.sqrt(5)),
  db: between(-20, 20, Math.sqrt(7)),
  kilograms: fc.constantFrom(1, 1e-26, 1e9),
});
type Draw = typeof draws extends fc.Arbitrary<infer Value> ? Value : never;

/** The velocities before and after, from the collision rule. */
function velocitiesOf({ ma, mb, va, vb, e, n, da, db }: Draw) {
  const [a, b] = [at(va, da), at(vb, db)];
  const { after } = collide(
    { position: at(0, 0), velocity: a, mass: ma, radius: 0.5 },
    { position: at(1, n), velocity: b, mass: mb, radius: 0.5 },
    { restitution: e },
  );
  return { va: a, vb: b, va2: after[0].velocity, vb2: after[1].velocity };
}

const massesOf = ({ ma, mb, kilograms }: Draw): Truth => ({
  ma: ma * kilograms,
  mb: mb * kilograms,
});

function onALine(draw: Draw): Truth {
  const { va, vb, va2, vb2 } = velocitiesOf({ ...draw, n: 0, da: 0, db: 0 });
  return {
    ...massesOf(draw),
    e: draw.e,
    'va.x': va.x,
    'vb.x': vb.x,
    'va2.x': va2.x,
    'vb2.x': vb2.x,
  };
}

function inThePlane(draw: Draw, polar: boolean): Truth {
  const parts = Object.entries(velocitiesOf(draw)).flatMap(([name, { x, y }]) =>
    Object.entries(
      polar
        ? { size: Math.hypot(x, y), angle: Math.atan2(y, x) / RADIANS }
        : { x, y },
    ).map(([part, value]) => [`${name}.${part}`, value]),
  );
  return { ...massesOf(draw), ...Object.fromEntries(parts) };
}

function withForce(draw: Draw): Truth {
  const { ma } = massesOf(draw);
  const [before, after, t] = [draw.va, draw.va * draw.e, draw.mb / 100];
  const f = (ma! * (after - before)) / t;
  return {
    ma: ma!,
    'va.x': before,
    'va2.x': after,
    t,
    f,
    'j.x': f * t,
    d: ((before + after) * t) / 2,
  };
}

function pendulum(draw: Draw): Truth {
  const { ma, mb, va } = draw;
  const together = (ma * va) / (ma + mb);
  return {
    ...massesOf(draw),
    'va.x': va,
    'v2.x': together,
    h2: together ** 2 / 19.6,
  };
}

function explosion(draw: Draw): Truth {
  const { ma, mb } = massesOf(draw) as { ma: number; mb: number };
  const [a, b] = [-draw.va, (ma * draw.va) / mb];
  return {
    ma,
    mb,
    'va2.x': a,
    'vb2.x': b,
    released: (ma * a * a + mb * b * b) / 2,
  };
}

interface Kind {
  shape: Partial<Situation>;
  truthOf: (draw: Draw) => Truth;
  /** How many independent equations there are, and so how many values may be hidden. */
  equations: number;
  /** Whether these can be found, by counting what each equation holds. */
  isSolvable?: (hidden: string[]) => boolean;
}

const hides = (hidden: string[], ...names: string[]): boolean =>
  names.every((name) => hidden.includes(name));
const hasAMass = (hidden: string[]): boolean => !hides(hidden, 'ma', 'mb');

const KINDS: Record<string, Kind> = {
  'a bounce on a line': {
    shape: {},
    truthOf: onALine,
    equations: 2,
    isSolvable: hasAMass,
  },
  'a force on one body': {
    shape: { bodies: ['a'] },
    truthOf: withForce,
    equations: 3,
    // Each set of unknowns must be in at least so many of the three equations.
    isSolvable: (hidden) =>
      [...subsets(hidden, 3)].every(
        (set) =>
          [
            ['j.x', 'ma', 'va.x', 'va2.x'],
            ['j.x', 'f', 't'],
            ['d', 'va.x', 'va2.x', 't'],
          ].filter((names) => names.some((name) => set.includes(name)))
            .length >= set.length,
      ),
  },
  'a ballistic pendulum': {
    shape: { stick: true, given: { 'vb.x': 0, g: 9.8 } },
    truthOf: pendulum,
    equations: 2,
    isSolvable: (hidden) =>
      hidden.filter((name) => /^(m|va)/.test(name)).length < 2,
  },
  'an explosion': {
    shape: { burst: true, given: { 'v.x': 0 } },
    truthOf: explosion,
    equations: 2,
  },
  'a collision in x and y': {
    shape: { inPlane: true },
    truthOf: (draw) => inThePlane(draw, false),
    equations: 2,
    isSolvable: (hidden) =>
      hasAMass(hidden) &&
      ['.x', '.y'].every(
        (axis) => hidden.filter((name) => name.endsWith(axis)).length < 2,
      ),
  },
  'a collision at angles': {
    shape: { inPlane: true },
    truthOf: (draw) => inThePlane(draw, true),
    equations: 2,
    isSolvable: hasAMass,
  },
};

function expectBack(
  shape: Partial<Situation>,
  truth: Truth,
  hidden: string[],
): void {
  const shown = Object.entries(truth).filter(
    ([name]) => !hidden.includes(name),
  );
  const { answers, obstacle, missing } = analyse({
    bodies: ['a', 'b'],
    inPlane: false,
    ...shape,
    given: { ...shape.given, ...Object.fromEntries(shown) },
    asked: hidden,
    uncertainty: Object.fromEntries(
      shown.map(([name, value]) => [name, 1e-7 * Math.abs(value)]),
    ),
  });
  expect([obstacle?.kind, missing], hidden.join()).toEqual([undefined, []]);
  const errors = answers.map(({ values }) =>
    Math.max(
      ...hidden.map((name) => Math.abs(values[name]! / truth[name]! - 1)),
    ),
  );
  expect(Math.min(...errors), hidden.join()).toBeLessThan(1e-5);
}

function* subsets(names: string[], most: number): Generator<string[]> {
  for (const [index, name] of names.entries()) {
    yield [name];
    if (most > 1)
      for (const rest of subsets(names.slice(index + 1), most - 1))
        yield [name, ...rest];
  }
}

test.each(Object.entries(KINDS))(
  'any solvable set of the values of %s comes back',
  (_, { shape, truthOf, equations, isSolvable = () => true }) => {
    fc.assert(
      fc.property(draws, (draw) => {
        const truth = truthOf(draw);
        for (const hidden of subsets(Object.keys(truth), equations))
          if (isSolvable(hidden)) expectBack(shape, truth, hidden);
      }),
      { numRuns: 4, endOnFailure: true },
    );
  },
);

test('an oblique collision comes back from its normal and its restitution, forwards and backwards', () => {
  fc.assert(
    fc.property(draws, fc.constantFrom('', '2'), (draw, end) => {
      const truth = {
        ...inThePlane(draw, false),
        e: draw.e,
        'n.angle': draw.n,
      };
      const hidden = ['va', 'vb'].flatMap((v) => [
        `${v}${end}.x`,
        `${v}${end}.y`,
      ]);
      expectBack({ inPlane: true }, truth, hidden);
    }),
    { numRuns: 30 },
  );
});

test('an elastic collision comes back from one direction or one speed after it', () => {
  const after = ['va2.size', 'va2.angle', 'vb2.size', 'vb2.angle'];
  fc.assert(
    fc.property(draws, fc.constantFrom(...after), (draw, kept) => {
      const truth = { ...inThePlane({ ...draw, e: 1 }, true), e: 1 };
      expectBack(
        { inPlane: true },
        truth,
        after.filter((name) => name !== kept),
      );
    }),
    { numRuns: 60 },
  );
});

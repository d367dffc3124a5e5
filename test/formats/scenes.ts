import fc from 'fast-check';

export const ball = (x, y, more = {}) => ({
  position: { x, y },
  velocity: { x: 0, y: 0 },
  mass: 1,
  radius: 0.5,
  ...more,
});

const between = (min, max) => fc.double({ min, max, noNaN: true });
const maybe = (value) => fc.option(value, { nil: undefined });
const defined = (object) =>
  Object.fromEntries(
    Object.entries(object).filter(([, value]) => value !== undefined),
  );

/** Any valid scene, at any scale: each ball lies somewhere in a square of its own. */
export const anyScene = fc
  .record({
    size: between(1e-30, 1e30),
    walls: fc.boolean(),
    track: maybe(fc.boolean()),
    restitution: maybe(between(0, 1)),
    title: maybe(
      fc.string({
        unit: fc.oneof(
          fc.string({ unit: 'binary', maxLength: 1 }),
          fc.constantFrom('\ud800', '"', '&', '#', '%'),
        ),
        maxLength: 30,
      }),
    ),
    balls: fc.array(
      fc.record({
        x: between(0.4, 0.6),
        y: between(0.4, 0.6),
        vx: between(-1e9, 1e9),
        vy: between(-1e9, 1e9),
        mass: between(1e-60, 1e60),
        radius: between(0.01, 0.39),
        fixed: maybe(fc.boolean()),
      }),
      { maxLength: 12 },
    ),
  })
  .map(({ size, walls, track, restitution, title, balls }) =>
    defined({
      ...{ track, restitution, title },
      box: walls ? { width: 12 * size, height: size } : undefined,
      balls: balls.map(({ x, y, vx, vy, mass, radius, fixed }, place) =>
        defined({
          position: { x: (place + x) * size, y: (track ? 0.5 : y) * size },
          velocity: { x: fixed ? 0 : vx, y: fixed || track ? 0 : vy },
          ...{ mass, radius: radius * size, fixed },
        }),
      ),
    }),
  );

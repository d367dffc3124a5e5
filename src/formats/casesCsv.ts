import type { Ball } from '../physics/ball.ts';
import type { TestCase } from '../physics/testCases.ts';
import { csv } from './csv.ts';

const MOTION = ['x', 'y', 'vx', 'vy'];
const BODY = ['mass', 'radius', 'fixed'];

function columns(names: readonly string[], ending = ''): string[] {
  return ['a', 'b'].flatMap((ball) =>
    names.map((name) => `${ball}_${name}${ending}`),
  );
}

function motionOf({ position, velocity }: Ball): number[] {
  return [position.x, position.y, velocity.x, velocity.y];
}

/** One row a case, in SI units, with every digit that a double needs. */
export function casesCsv(cases: readonly TestCase[]): string {
  const header = [
    'name',
    'e',
    ...columns([...MOTION, ...BODY]),
    ...columns(MOTION, '_after'),
  ];
  const rows = cases.map(({ name, restitution, before, after }) => [
    name,
    restitution,
    ...before.flatMap((ball) => [
      ...motionOf(ball),
      ball.mass,
      ball.radius,
      Number(ball.fixed === true),
    ]),
    ...after.flatMap(motionOf),
  ]);
  return csv([header, ...rows]);
}

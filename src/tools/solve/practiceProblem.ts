import { numberForLink } from '../../formats/linkNumber.ts';
import type { Name } from '../../physics/solve/algebra/expression.ts';
import { analyse } from '../../physics/solve/analyse.ts';
import type { Problem } from '../../physics/solve/problem.ts';
import { situationOf } from '../../physics/solve/solve.ts';
import type { Display } from './quantities.ts';
import { sheetFrom } from './sheet/readLink.ts';
import { solvePath } from './solveAddress.ts';
import type { WorkedLine } from './working/workedLine.ts';
import { workedSolution } from './working/workedSolution.ts';

// What Practice takes from Solve.

export function displayFor({ inPlane, known }: Problem): Display {
  return {
    figures: 3,
    inPlane,
    polar: known.kind === 'direction',
    letters: {},
    units: {},
    positive: 'right',
  };
}

/** The working for these quantities alone. */
export function workingFor(
  problem: Problem,
  wanted: readonly Name[],
): WorkedLine[] {
  return workedSolution(
    analyse(situationOf(problem)),
    () => wanted,
    displayFor(problem),
  );
}

function keyOf(name: Name, inPlane: boolean): string {
  const [, body, end, part] = /^v([ab])(2?)\.(\w+)$/.exec(name) ?? [];
  if (!part) return name;
  if (part === 'angle') return `d${body}${end}`;
  return `v${body}${inPlane && part !== 'size' ? part : ''}${end}`;
}

/** The same problem in Solve. */
export function solvePathOf(problem: Problem): string {
  const { known, inPlane, mass } = problem;
  const normal = known.kind === 'restitution' ? known.normal : undefined;
  const values = Object.entries({
    ...situationOf(problem).given,
    mb: mass.b,
    n: normal,
  });
  const texts = values
    .filter(([name, value]) => value !== undefined && !name.startsWith('n.'))
    .map(([name, value]) => [
      keyOf(name, inPlane),
      numberForLink(Number(value!.toPrecision(12))),
    ]);
  const flags = known.kind === 'stick' ? [['stick', '']] : [];
  return solvePath({
    sheet: sheetFrom(Object.fromEntries([...texts, ...flags])),
  });
}

import { factsOf } from '../../../src/tools/solve/answer/facts.ts';
import {
  assumptionsOf,
  ruledOut,
} from '../../../src/tools/solve/answer/assumptions.ts';
import { whyNoAnswer } from '../../../src/tools/solve/answer/obstacles.ts';
import { offersFor } from '../../../src/tools/solve/answer/offers.ts';
import { remarksOn } from '../../../src/tools/solve/answer/remarks.ts';
import { readSheet } from '../../../src/tools/solve/sheet/readSheet.ts';
import {
  solutionOf,
  type Solution,
} from '../../../src/tools/solve/solution.ts';
import { readSolveInput } from '../../../src/tools/solve/solveAddress.ts';

/** Solves the problem of a link's query, from the text of its values. */
export function solved(query: string): Solution {
  const input = readSolveInput({
    query: new URLSearchParams(query.replace(/[%+]/g, encodeURIComponent)),
  });
  return solutionOf(readSheet(input.sheet), input);
}

/** The words of the answer, with plain spaces. */
export function said(solution: Solution): string {
  const { obstacle, answers } = solution;
  const parts = obstacle
    ? [whyNoAnswer(obstacle, solution)]
    : answers.flatMap((answer) => [
        ...factsOf(solution, answer).map(
          ({ name, value, detail = '' }) => `${name}: ${value} [${detail}]`,
        ),
        ...ruledOut(solution, answer),
        ...remarksOn(solution, answer),
      ]);
  const offers = offersFor(solution).map(
    ({ words, action }) => `${words} <${action}>`,
  );
  return [...parts, ...assumptionsOf(solution), ...offers]
    .join(' ')
    .replace(/\s/g, ' ');
}

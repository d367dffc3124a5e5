import { useMemo } from 'react';
import { readSheet } from '../../tools/solve/sheet/readSheet.ts';
import {
  solutionOf,
  workingOf,
  type Solution,
} from '../../tools/solve/solution.ts';
import type { SolveInput } from '../../tools/solve/solveAddress.ts';
import type { WorkedLine } from '../../tools/solve/working/workedLine.ts';

export function useSolution(input: SolveInput): {
  solution: Solution;
  lines: WorkedLine[];
} {
  return useMemo(() => {
    const solution = solutionOf(readSheet(input.sheet), input);
    return { solution, lines: workingOf(solution) };
  }, [input]);
}

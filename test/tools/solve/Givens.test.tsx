import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Givens } from '../../../src/tools/solve/Givens.tsx';
import { inputIn } from '../../../src/tools/solve/savedProblem.ts';
import { readSheet } from '../../../src/tools/solve/sheet/readSheet.ts';
import { solutionOf } from '../../../src/tools/solve/solution.ts';

test('a given impulse is in N·s, and a given momentum in kg·m/s', () => {
  const input = inputIn('ma=2&mb=3&pa=8&j=-6');
  const solution = solutionOf(readSheet(input.sheet), input);
  render(<Givens sheet={input.sheet} solution={solution} />);
  expect(screen.getByRole('row', { name: /^Impulse/ })).toHaveTextContent(
    /6 N·s$/,
  );
  expect(screen.getByRole('cell', { name: /^8/ })).toHaveTextContent(
    '8 kg·m/s',
  );
});

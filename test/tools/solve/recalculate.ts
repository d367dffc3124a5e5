import { expect } from 'vitest';
import { workingOf } from '../../../src/tools/solve/solution.ts';
import { calculate, sidesOf, symbolsIn } from './calculator.ts';

/** The numbers at the end of a row: one for each root, each as carried and as an answer. */
export const resultsIn = (tex: string): string[][] =>
  tex.split('\\text{ or }').map((root) => root.split('\\approx'));

/** One unit in a number's last figure, where it may have dropped trailing zeros. */
function lastPlaceOf(tex: string, figures: number): number {
  const digits = /[\d.]+/.exec(tex)![0];
  const shown = digits.includes('.')
    ? digits.replace(/^[0.]+|\./g, '').length
    : digits.replace(/0+$/, '').length;
  const power = Math.floor(Math.log10(Math.abs(calculate(tex).value)));
  return 10 ** (power + 1 - Math.max(figures, shown));
}

/** Checks that each calculation of a working rounds to its printed result. Returns how many there were. */
export function recalculate(solution, label: string): number {
  const { figures } = solution.display;
  const sums = workingOf(solution)
    .flatMap(({ rows }) => rows)
    .flatMap((row) => {
      const [result, numbers, subject] = sidesOf(row).reverse();
      const isSum = subject && symbolsIn(numbers!.tex).length === 0;
      const isSameUnit = !numbers?.unit || numbers.unit === result!.unit;
      return isSum && isSameUnit
        ? { row, numbers: numbers!.tex, result: result!.tex }
        : [];
    });
  for (const { row, numbers, result } of sums)
    for (const [index, forms] of resultsIn(
      result.replace(/^\{(.*)\}$/, '$1'),
    ).entries())
      for (const shown of forms) {
        const { value, largest } = calculate(numbers, {}, index ? -1 : 1);
        const wanted = calculate(shown).value;
        // Rounded terms that should cancel leave a little, which is printed before its ≈ 0.
        const nothing = forms.length > 1 ? 10 ** (1 - figures) : 1e-9;
        const allowed =
          wanted === 0
            ? largest * nothing + 1e-12
            : lastPlaceOf(shown, row.includes('uncertainty') ? 2 : figures) / 2;
        expect(
          Math.abs(value - wanted),
          `${label}: ${row}`,
        ).toBeLessThanOrEqual(allowed * 1.0001);
      }
  return sums.length;
}

import { PLAIN_RESULTS } from '../../formats/formatNumber.ts';
import { mapValues } from '../../formats/records.ts';
import { roundTo } from '../../formats/significantFigures.ts';
import type { Rounded } from '../quantities.ts';
import { chainsIn, type Lookup, type Side } from './arithmetic.ts';

type Numbers = Record<string, Rounded>;

/** Something that a student can check: `result` follows from the other numbers of an equation. */
interface Check {
  left: Side;
  right: Side;
  /** One of the two sides, or the value of the one symbol in them. */
  result: Side;
  symbol?: string;
  /** The other root, if the symbol has two. */
  other?: Side;
}

export const MOST_FIGURES = 12;

/** The working of a chain is held to its last plain number, or else to its first side. */
function numericChecks(chain: readonly Side[]): Check[] {
  const sides = chain.filter(({ symbols }) => symbols.length === 0);
  const result = sides.findLast(({ isPlain }) => isPlain) ?? sides[0];
  return sides.flatMap((left) =>
    result && left !== result && !left.isPlain
      ? { left, right: result, result }
      : [],
  );
}

/** An equation with one unknown is held to the values that the formula goes on to give it. */
function unknownChecks(chain: readonly Side[], chains: Side[][]): Check[] {
  const left = chain.findLast(
    ({ symbols, isPlain }) => new Set(symbols).size === 1 && !isPlain,
  );
  const right = chain.findLast(({ symbols }) => symbols.length === 0);
  if (!left || !right) return [];
  const [symbol] = left.symbols;
  const roots = chains
    .filter((sides) =>
      sides.some(({ isPlain, symbols }) => isPlain && symbols[0] === symbol),
    )
    .flatMap((sides) =>
      sides.filter(({ isPlain, slots }) => isPlain && slots.length > 0),
    );
  return roots.map((result) => {
    const other = roots.find((root) => root !== result);
    return { left, right, result, symbol, other };
  });
}

const checksByTex = new Map<string, Check[]>();

function checksIn(tex: string): Check[] {
  let checks = checksByTex.get(tex);
  if (!checks) {
    const chains = chainsIn(tex);
    checks = chains.flatMap((chain) => [
      ...numericChecks(chain),
      ...unknownChecks(chain, chains),
    ]);
    checksByTex.set(tex, checks);
  }
  return checks;
}

function operandsOf({ left, right, result }: Check): string[] {
  return [left, right].flatMap((side) => (side === result ? [] : side.slots));
}

/** One in the last digit. A number that is written in full shows all of its whole digits. */
function lastPlace({ value, figures }: Rounded): number {
  const power = Math.floor(Math.log10(Math.abs(value)));
  return (
    10 ** Math.min(power + 1 - figures, power <= PLAIN_RESULTS ? 0 : Infinity)
  );
}

function shown({ value, figures }: Rounded): number {
  const isWhole = lastPlace({ value, figures }) === 1;
  return isWhole ? Math.round(value) : roundTo(value, figures);
}

/** Whether the equation is true of some value within one in the last digit of its result. */
function holds(check: Check, numbers: Numbers, exactly = false): boolean {
  const { left, right, result, symbol } = check;
  const sizes = operandsOf(check).map((name) => Math.abs(numbers[name]!.value));
  // A 0 has no last digit, so it takes the third of the smallest number beside it.
  const zeroPlace = Math.min(1, ...sizes.filter(Boolean)) / 100;
  const noise = 1e-13 * Math.max(...sizes);

  const [first, ...rest] = [-1, 0, 1].map((shift) => {
    const found = result.calculate((name) => {
      const number = numbers[name]!;
      const place = number.value === 0 ? zeroPlace : lastPlace(number);
      return [(exactly ? number.value : shown(number)) + shift * place];
    });
    const lookUp: Lookup = (name) => {
      if (name === symbol) return found;
      return [exactly ? numbers[name]!.value : shown(numbers[name]!)];
    };
    const others = right === result ? found : right.calculate(lookUp);
    return left.calculate(lookUp).map((x, index) => x - others[index]!);
  });
  return first!.every((gap, index) => {
    const gaps = [gap, ...rest.map((others) => others[index]!)];
    return Math.min(...gaps) <= noise && Math.max(...gaps) >= -noise;
  });
}

/** Two roots that differ must be seen to differ. */
function tellApart({ result, other }: Check, numbers: Numbers): void {
  const [one, two] = [result, other].map(
    (side) => numbers[side?.slots[0] ?? ''],
  );
  if (!one || !two) return;
  const gap = Math.abs(one.value - two.value);
  if (gap < 10 ** (2 - MOST_FIGURES) * Math.abs(one.value)) return;
  while (one.value !== 0 && gap < 4 * lastPlace(one)) one.figures++;
}

/**
 * The figures with which each line of a formula is right on a calculator, to
 * within one in its last digit. No number gets fewer than it came with.
 */
export function withEnoughFigures(
  tex: string,
  usual: Readonly<Numbers>,
): Readonly<Numbers> {
  const numbers = mapValues(usual, (number) => ({ ...number }));
  const checks = checksIn(tex);
  for (const check of checks) tellApart(check, numbers);
  for (;;) {
    const tooShort = checks
      // No figures mend a line that is not true of these numbers, as in a hidden case.
      .filter((check) => !holds(check, numbers) && holds(check, numbers, true))
      .flatMap(operandsOf)
      .filter((name) => numbers[name]!.figures < MOST_FIGURES);
    if (tooShort.length === 0) return numbers;
    for (const name of new Set(tooShort)) numbers[name]!.figures++;
  }
}

import { sentences } from '../../../formats/sentences.ts';
import type { Elimination } from '../../../physics/solve/algebra/eliminate.ts';
import {
  apply,
  minus,
  product,
  quotient,
  square,
  type Name,
  type Values,
} from '../../../physics/solve/algebra/expression.ts';
import {
  asExpression,
  byPowersOf,
  expand,
  rootsOf,
  type Polynomial,
} from '../../../physics/solve/algebra/polynomial.ts';
import {
  namesInEquation,
  type Equation,
} from '../../../physics/solve/algebra/rearrange.ts';
import type { Step } from '../../../physics/solve/derive.ts';
import { relationsIn, type Stated } from '../../../physics/solve/nextMove.ts';
import { symbolOf } from '../quantities.ts';
import { rounded, withNumbers } from './rounding.ts';
import { chain, equationTex, texOf } from './tex.ts';
import type { WorkedLine } from './workedLine.ts';
import {
  aboutRoots,
  keptRoots,
  lessonOn,
  resultTex,
  type WorkingContext,
} from './workingContext.ts';

/** Figures with which the last equation, and its collected form, both give the roots. */
function figuresToEliminate(
  step: Step,
  by: Elimination<Stated>,
  values: Values,
  { rounding }: WorkingContext,
): number {
  const { last, name, coefficients } = by;
  const givesRoots = (numbers: number[]): boolean => {
    const found = rootsOf(numbers);
    return step.roots.every((root) =>
      found.some((other) => root === 0 || rounding.agrees(name, other, root)),
    );
  };
  const names = relationsIn(step).flatMap(namesInEquation);
  return rounding.figuresFor(
    names.filter((other) => other in values),
    (figures) => {
      const shown = expand(
        withNumbers(minus(last.left, last.right), values, figures),
        {},
      );
      // A repeated root would need every figure.
      const isDouble = coefficients.length === 3 && step.roots.length === 1;
      return (
        isDouble ||
        (givesRoots(coefficients.map((value) => rounded(value, figures))) &&
          (!shown ||
            by.substitutions.some(({ subtracted }) => subtracted) ||
            givesRoots(
              byPowersOf(name, shown).map(([term]) => term?.coefficient ?? 0),
            )))
      );
    },
  );
}

/** The collected equation, and the formula for its roots. */
function solvedRows(
  step: Step,
  coefficients: number[],
  page: WorkingContext,
): string[] {
  const { name, roots } = step;
  const { display } = page;
  const [c = 0, b = 0, a = 0] = coefficients;
  const term = (coefficient: number, power: number): Polynomial =>
    coefficient === 0
      ? []
      : [{ coefficient, names: Array<Name>(power).fill(name) }];
  const subject = symbolOf(name, display);
  const result = roots.length > 0 ? [resultTex(name, roots, page)] : [];
  if (a === 0)
    return [
      equationTex(asExpression(term(b, 1)), 0 - c, display),
      chain(subject, [texOf(quotient(0 - c, b), display), ...result]),
    ];
  const kept = keptRoots(step);
  const choice =
    kept.length < roots.length
      ? [chain(subject, [resultTex(name, kept, page)])]
      : [];
  if (b === 0)
    return [
      equationTex(asExpression(term(a, 2)), 0 - c, display),
      chain(subject, [
        `\\pm ${texOf(apply('root', quotient(0 - c, a)), display)}`,
        ...result,
      ]),
      ...choice,
    ];
  const root = texOf(
    apply('root', minus(square(b), product(4, a, c))),
    display,
  );
  const spread = roots.length === 1 ? '' : `\\pm ${root}`;
  const top = `${texOf(0 - b, display)} ${spread}`;
  return [
    equationTex(
      asExpression([...term(a, 2), ...term(b, 1), ...term(c, 0)]),
      0,
      display,
    ),
    chain(subject, [
      `\\frac{${top}}{${texOf(product(2, a), display)}}`,
      ...result,
    ]),
    ...choice,
  ];
}

/** A line for each equation. `values` are those that were known before the step. */
export function eliminationLines(
  step: Step,
  by: Elimination<Stated>,
  values: Values,
  page: WorkingContext,
): WorkedLine[] {
  const { display, introduce } = page;
  const { substitutions, last, coefficients } = by;
  const figures = figuresToEliminate(step, by, values, page);
  const numeric = ({ left, right }: Equation): string =>
    equationTex(
      withNumbers(left, values, figures),
      withNumbers(right, values, figures),
      display,
    );
  const symbolic = ({ left, right }: Equation): string =>
    equationTex(left, right, display);
  const listed = substitutions.map(
    ({ name }) => `$${symbolOf(name, display)}$`,
  );
  return [
    ...substitutions.map(
      ({ source, name, formula, subtracted, ...row }, index) => ({
        words: sentences(
          introduce(source),
          subtracted &&
            'Subtract a multiple of the second equation, so that the squares cancel.',
          `Make ${listed[index]} the subject.`,
        ),
        lesson: lessonOn(source),
        rows: [
          symbolic(source),
          numeric(row),
          ...(subtracted ? [numeric(subtracted)] : []),
          numeric({ left: name, right: formula }),
        ],
      }),
    ),
    {
      words: sentences(
        introduce(last.source),
        listed.length > 0
          ? `Substitute for ${new Intl.ListFormat('en-GB').format(listed)}, and collect the terms.`
          : 'Collect the terms.',
        aboutRoots(step),
      ),
      lesson: lessonOn(last.source),
      rows: [
        symbolic(last.source),
        numeric(last),
        ...solvedRows(
          step,
          coefficients.map((value) => rounded(value, figures)),
          page,
        ),
      ],
    },
  ];
}

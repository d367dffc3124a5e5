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
import type { JudgedStep } from '../../../physics/solve/answers.ts';
import { relationsIn, type Stated } from '../../../physics/solve/nextMove.ts';
import { symbolOf } from '../quantities.ts';
import { rounded } from './rounding.ts';
import { chain, equationTex, texOf } from './tex.ts';
import type { WorkedLine } from './workedLine.ts';
import {
  aboutRoots,
  keptRoots,
  lessonOn,
  resultTex,
  type WorkingContext,
} from './workingContext.ts';

/** The root of c + bx + ax² that stands for this one. A repeated root needs no square root. */
function rootNear(
  value: number,
  step: JudgedStep,
  coefficients: number[],
): number {
  const [, b = 0, a = 0] = coefficients;
  if (a !== 0 && step.roots.length === 1) return 0 - b / (2 * a);
  return rootsOf(coefficients)[step.roots.indexOf(value)] ?? NaN;
}

const inputsOf = (step: JudgedStep): Name[] =>
  relationsIn(step).flatMap(namesInEquation);

/** Asks for more figures unless the last equation, as it is printed, has the step's roots. */
function checkRoots(
  step: JudgedStep,
  { substitutions, coefficients }: Elimination<Stated>,
  { left, right }: Equation,
  { rounding }: WorkingContext,
): void {
  const polynomial = expand(minus(left, right), {});
  if (!polynomial || substitutions.some(({ subtracted }) => subtracted)) return;
  const printed = byPowersOf(step.name, polynomial)
    .slice(0, coefficients.length)
    .map(([term]) => term?.coefficient ?? 0);
  rounding.require(
    step.roots.every(
      (root) =>
        root === 0 || rounding.isNear(rootNear(root, step, printed), root),
    ),
    inputsOf(step),
  );
}

/** The collected equation, and the formula for its roots. */
function solvedRows(
  step: JudgedStep,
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
  const inputs = inputsOf(step);
  const texOfRoots = (values: number[]): string =>
    resultTex(
      values.map((value) => ({
        name,
        value,
        calculated: rootNear(value, step, coefficients),
        inputs,
      })),
      page,
    );
  const result = roots.length > 0 ? [texOfRoots(roots)] : [];
  if (roots.length === 0)
    page.rounding.require(rootsOf(coefficients).length === 0, inputs);
  if (a === 0)
    return [
      equationTex(asExpression(term(b, 1)), 0 - c, display),
      chain(subject, [texOf(quotient(0 - c, b), display), ...result]),
    ];
  const kept = keptRoots(step);
  const choice =
    kept.length < roots.length ? [chain(subject, [texOfRoots(kept)])] : [];
  if (b === 0 && step.nearMiss)
    return [
      equationTex(asExpression(term(a, 2)), 0 - c, display),
      `&${subject} \\approx ${result[0]}`,
    ];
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
  step: JudgedStep,
  by: Elimination<Stated>,
  values: Values,
  page: WorkingContext,
): WorkedLine[] {
  const { display, introduce, rounding } = page;
  const { substitutions, last, coefficients } = by;
  const figures = rounding.figuresOf(step.name);
  const printed = ({ left, right }: Equation): Equation => ({
    left: rounding.withNumbers(left, values, figures),
    right: rounding.withNumbers(right, values, figures),
  });
  checkRoots(step, by, printed(last), page);
  const numeric = (equation: Equation): string => symbolic(printed(equation));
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
        aboutRoots(step, page),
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

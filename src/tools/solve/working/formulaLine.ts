import { sentences } from '../../../formats/sentences.ts';
import {
  evaluate,
  isA,
  namesIn,
  partsOf,
  type Expression,
  type Values,
} from '../../../physics/solve/algebra/expression.ts';
import type { Step } from '../../../physics/solve/derive.ts';
import type { ByFormula } from '../../../physics/solve/nextMove.ts';
import { symbolOf } from '../quantities.ts';
import { chain, equationTex, termsTex, wrapped } from './tex.ts';
import type { WorkedLine } from './workedLine.ts';
import {
  aboutRoots,
  keptRoots,
  lessonOn,
  numbersFor,
  resultTex,
  type WorkingContext,
} from './workingContext.ts';

/** The inverse tangent gives only half of the directions. */
function halfTurnIn(formula: Expression, values: Values): string | undefined {
  if (!isA('direction', formula)) return '';
  const [x = 0, y = 0] = partsOf('direction', formula).map((part) =>
    evaluate(part, values),
  );
  if (x === 0) return undefined;
  return x > 0 ? '' : ` ${y < 0 ? '-' : '+'} {180}^\\circ`;
}

/** `values` are those that were known before the step. */
export function formulaLine(
  step: Step,
  by: ByFormula,
  values: Values,
  page: WorkingContext,
): WorkedLine {
  const { name, roots } = step;
  const { display } = page;
  const { relation, formula } = by;
  const kept = keptRoots(step);
  const result = kept.length > 0 ? [resultTex(name, kept, page)] : [];
  const sign =
    roots.length < 2 ? '' : kept.length > 1 ? '\\pm ' : kept[0]! < 0 ? '-' : '';
  const turn = halfTurnIn(formula, values);
  const forms = [
    ...(namesIn(formula).length > 0 ? [formula] : []),
    numbersFor(name, formula, values, page),
  ]
    .filter((form) => turn !== undefined && typeof form !== 'number')
    .map((form) => `${sign}${wrapped(termsTex(form, display))}${turn}`);
  const isRearranged = relation.left !== name && relation.law !== 'magnitude';
  return {
    words: sentences(page.introduce(relation), aboutRoots(step)),
    lesson: lessonOn(relation),
    rows: [
      ...(isRearranged
        ? [equationTex(relation.left, relation.right, display)]
        : []),
      chain(symbolOf(name, display), [...forms, ...result]),
    ],
  };
}

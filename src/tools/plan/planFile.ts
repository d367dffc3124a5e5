import { fileName } from '../../formats/fileName.ts';
import { readJsonFile } from '../../formats/jsonFile.ts';
import { checked } from './checked.ts';
import { figureOf } from './figure.ts';
import { pack, unpack, type Packing } from './packed.ts';
import { MOST_PLAN_BYTES, planSchema, type Plan } from './plan.ts';

const FILE = { format: 'carom-plan', version: 1 } as const;

const PACKING: Packing = {
  version: 1,
  dictionary:
    '"figureOnly":true,"showsOutcome":true,"/solve?ma=&mb=&va=&vb=","/lab?scene=1.","reply":"","question":{"text":"","options":[{"text":"","right":true}]},"note":"","/practice?kind=&seed=","vary":true},{"id":"","title":"","notation":"prime","items":[{"path":"/learn/',
  mostBytes: MOST_PLAN_BYTES,
};

export function checkPlanSize(bytes: number): void {
  if (bytes > MOST_PLAN_BYTES)
    throw new RangeError(
      'It is over 1 MB, which is more than a plan can hold.',
    );
}

export function writePlan(plan: Plan): string {
  return `${JSON.stringify({ ...FILE, ...plan }, null, 2)}\n`;
}

/** Throws an error that says why, unless this is a plan whose file could be opened. */
export function checkedPlan(data: unknown): Plan {
  const plan = checked(planSchema, data);
  checkPlanSize(new Blob([writePlan(plan)]).size);
  plan.items.forEach((item, index) => {
    try {
      figureOf(item);
    } catch (error) {
      const cause = (error as Error).message;
      throw new RangeError(`Item ${index + 1} cannot be shown. ${cause}`, {
        cause: error,
      });
    }
  });
  return plan;
}

export const readPlan = (text: string): Plan =>
  checkedPlan(readJsonFile(text, FILE));

export const planFileName = ({ title }: Plan, ending: string): string =>
  fileName(title, ending, 'plan');

export const planCode = (plan: Plan): string => pack(plan, PACKING);

export const readPlanCode = (code: string): Plan =>
  checkedPlan(unpack(code, PACKING));

/** The path that opens a plan for a student. */
export const planPath = (plan: Plan): string => `/plan?p=${planCode(plan)}`;

/** The code in a plan's link, or in the page that carries a plan. */
export const CODE_IN_LINK = /#\/plan\?p=([\w.-]*)/;

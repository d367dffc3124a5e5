import { plural } from '../../../formats/count.ts';
import type { Difference } from '../itemVersion.ts';
import type { Plan } from '../plan.ts';
import type { Listed } from './asked.ts';
import type { HandIn } from './handIn.ts';
import { inSlices } from './inSlices.ts';
import { layOutVersions, type Layout } from './layOutVersions.ts';
import { markedAgain } from './marking.ts';
import type { Result } from './result.ts';
import type { Counted } from './selectHandIns.ts';

/** A hand-in with the marks that count. */
export type Row = HandIn & Layout;

/** A class's results on every version of one plan. */
export interface Roster<Item extends Listed = Listed> {
  /** The plan's items, and then any that only its other versions have. */
  columns: readonly (Item | Listed)[];
  rows: readonly Row[];
  remarks: string[];
}

interface Entry {
  item: Listed;
  result: Result | null;
  difference: Difference;
}

/** What a student was asked in a column, and did. Nothing, if their version did not have the item. */
export function entryIn(row: Row, { number }: Listed): Entry | undefined {
  const place = row.places[number - 1];
  return (
    place && {
      item: row.items[place.index]!,
      result: row.results[place.index] ?? null,
      difference: place.difference,
    }
  );
}

export const DIFFERENCES = {
  reworded: 'In other words',
  changed: 'Another question',
  absent: 'Not in this student’s version',
};

export function differenceIn(
  row: Row,
  column: Listed,
): keyof typeof DIFFERENCES | undefined {
  const { difference = 'absent' } = entryIn(row, column) ?? {};
  return difference === 'none' ? undefined : difference;
}

function marked(row: Row): Row {
  if (!row.versions) return row;
  const results = row.results.map(
    (result, index) =>
      result && markedAgain(row.items[index]?.asked, result, row.student),
  );
  return { ...row, results };
}

const pointsIn = ({ results }: HandIn): string =>
  results.map((result) => Number(result?.solved === true)).join('');

/** Marks each hand-in by the version of the plan that it answers. */
export async function rosterOf<Item extends Listed>(
  plan: Plan,
  counted: readonly Counted[],
  load: (plan: Plan) => Promise<Item[]>,
): Promise<Roster<Item>> {
  const { columns, layouts } = await layOutVersions(plan, counted, load);
  const rows = await inSlices(counted, ({ handIn }) =>
    marked({ ...handIn, ...layouts.get(handIn.revision)! }),
  );
  const remarks = rows
    .filter((row, index) => pointsIn(row) !== pointsIn(counted[index]!.handIn))
    .map(
      ({ name }) =>
        `The hand-in of ${name} came with other points than its answers earn. Its answers are what is counted.`,
    );
  const unchecked = rows.filter(({ items }) =>
    items.some(({ asked }) => asked?.type === 'unknown'),
  );
  if (unchecked.length > 0)
    remarks.push(
      plural(
        unchecked.length,
        '# hand-in answers items that this browser does not have, and keeps its own marks for them. Add the file of that version of the plan to check them.',
        '# hand-ins answer items that this browser does not have, and keep their own marks for them. Add the file of that version of the plan to check them.',
      ),
    );
  return { columns, rows, remarks };
}

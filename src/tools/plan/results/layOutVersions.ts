import { group } from 'd3-array';
import { matchItems, substanceOf, type Match } from '../itemVersion.ts';
import type { Plan } from '../plan.ts';
import { isMarked, type Listed } from './asked.ts';
import type { Counted } from './selectHandIns.ts';

/** One version of a plan, laid against a roster's columns. */
export interface Layout {
  /** As its students had them. */
  items: readonly Listed[];
  /** For each column, its place among `items`. Nothing, if this version did not have it. */
  places: (Match | undefined)[];
}

/** An item of a version that is not known here. Only its answers tell whether it asks something. */
function unknownItem(index: number, counted: readonly Counted[]): Listed {
  const answered = counted
    .flatMap(({ handIn }) => handIn.results[index] ?? [])
    .filter(({ first, shown }) => first ?? shown);
  const marked = answered.some(({ first }) => first?.verdict !== 'unmarked');
  return {
    number: index + 1,
    key: '',
    title: 'An item of another version',
    asked: answered.length > 0 ? { type: 'unknown', marked } : undefined,
  };
}

/** The plan's item, in place of another version of it that is not known here. */
function standIn(item: Listed, { difference }: Match): Listed {
  return item.asked && difference === 'changed'
    ? { ...item, asked: { type: 'unknown', marked: isMarked(item) } }
    : item;
}

/** Gives a column to each item of any version that was handed in. The layouts are by revision. */
export async function layOutVersions<Item extends Listed>(
  plan: Plan,
  counted: readonly Counted[],
  load: (plan: Plan) => Promise<Item[]>,
): Promise<{ columns: (Item | Listed)[]; layouts: Map<string, Layout> }> {
  const planned = await load(plan);
  const others = new Map<string, Listed>();
  const layouts = new Map<string, Layout>();

  function otherColumn(version: string, item: Listed): number {
    const name = substanceOf(version);
    const number = others.get(name)?.number ?? planned.length + others.size + 1;
    others.set(name, { ...item, number });
    return number - 1;
  }

  for (const [revision, alike] of group(
    counted,
    (one) => one.handIn.revision,
  )) {
    const { versions, known } = alike[0]!;
    const loaded = known && (await load(known));
    const places: Layout['places'] = [];
    const items = matchItems(plan, versions).map((match, index) => {
      const item =
        loaded?.[index] ??
        (match
          ? standIn(planned[match.index]!, match)
          : unknownItem(index, alike));
      const column = match?.index ?? otherColumn(versions[index]!, item);
      places[column] = { index, difference: match?.difference ?? 'none' };
      return { ...item, number: index + 1 };
    });
    layouts.set(revision, { items, places });
  }
  return { columns: [...planned, ...others.values()], layouts };
}

import * as v from 'valibot';
import { isSameJson } from '../../formats/records.ts';
import {
  scopedNumbersSchema,
  type ScopedNumbers,
} from '../../store/lessonRecord.ts';
import { createSavedStore } from '../../store/savedStore.ts';

const MOST_LINKS = 50;

/** What is still in use of each link that this tab has opened, by its id. */
const openLinks = createSavedStore(
  'carom.links',
  v.object({
    version: v.literal(1),
    links: v.record(v.string(), scopedNumbersSchema),
  }),
  { version: 1, links: {} },
  () => sessionStorage,
);

export function linkWithId(id: string): ScopedNumbers | undefined {
  return openLinks.getState().links[id];
}

export function saveLink(id: string, numbers: ScopedNumbers): void {
  if (isSameJson(numbers, linkWithId(id))) return;
  openLinks.update(({ version, links }) => ({
    version,
    links: Object.fromEntries(
      Object.entries({ ...links, [id]: numbers }).slice(-MOST_LINKS),
    ),
  }));
}

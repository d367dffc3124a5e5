import * as v from 'valibot';
import { NEWER_FILE, readJsonFile } from '../../formats/jsonFile.ts';
import { WORK_PARTS, type ReportLine } from './workParts.ts';

const FORMAT = 'carom-work';
const VERSION = 1;

/** More than a browser's storage holds, so any file that was saved can be opened. */
const MOST_BYTES = 20_000_000;

/** The text of a work file, with these parts of the open work. */
export function writeWork(names = Object.keys(WORK_PARTS)): string {
  const work = Object.fromEntries(
    names.map((name) => [name, WORK_PARTS[name]?.save()]),
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, work })}\n`;
}

export function checkWorkSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new RangeError(
      'It is over 20 MB, which is too large to be a work file.',
    );
}

function workIn(text: string): Record<string, unknown> {
  const { work } = readJsonFile(text, { format: FORMAT, version: VERSION });
  if (!v.is(v.record(v.string(), v.unknown()), work))
    throw new TypeError('It is damaged: its "work" is missing.');
  return work;
}

/** Merges a work file, and says what it brought. If it throws, nothing has changed. */
export function openWork(text: string): ReportLine[] {
  const work = workIn(text);
  const parts = Object.entries(WORK_PARTS)
    .filter(([name]) => name in work)
    .map(([name, part]) => ({ name, ...part.read(work[name]) }));
  if (parts.some(({ newer }) => newer)) throw new RangeError(NEWER_FILE);
  if (!parts.some(({ bring }) => bring))
    throw new TypeError('It is damaged: none of its work can be read.');

  const brought = parts.flatMap(({ bring }) => bring?.() ?? []);
  const damage = parts
    .filter(({ whole }) => !whole)
    .map(({ name, bring }) => ({
      text: bring
        ? `Some of its “${name}” part could not be read, and was left out.`
        : `Its “${name}” part could not be read, and was left out.`,
    }));
  const lines = [...brought, ...damage];
  return lines.length > 0
    ? lines
    : [{ text: 'All of its work was already here.' }];
}

import * as v from 'valibot';
import { formatCount } from '../../formats/count.ts';

export function textUpTo(most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(most, `must have at most ${formatCount(most)} characters`),
  );
}

/** A list that is too long is refused before any entry is read. */
export function listOf<Entry>(
  entry: v.GenericSchema<unknown, Entry>,
  most: number,
): v.GenericSchema<unknown, Entry[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.maxLength(most, `must have at most ${formatCount(most)} entries`),
    v.array(entry),
  );
}

const TYPES: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'an object',
};

function faultIn({ expected, input, path }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a field that Carom knows';
  if (input === undefined || path?.at(-1)?.origin === 'key')
    return 'is missing';
  return `must be ${TYPES[expected ?? ''] ?? expected}`;
}

/** Throws an error that names the first field that is wrong. Entries are counted from 1. */
export function checked<Data>(
  schema: v.GenericSchema<unknown, Data>,
  data: unknown,
): Data {
  const { success, output, issues } = v.safeParse(schema, data, {
    abortEarly: true,
  });
  if (success) return output;
  const [issue] = issues;
  const field = issue.path
    ?.map(({ key }) =>
      typeof key === 'number' ? key + 1 : String(key).slice(0, 40),
    )
    .join(' › ');
  const fault = issue.kind === 'schema' ? faultIn(issue) : issue.message;
  throw new TypeError(`Its “${field ?? 'content'}” ${fault}.`);
}

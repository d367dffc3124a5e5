/** Each of Carom's JSON files by its `format`, with what to say when one is opened in the wrong place. */
const FILES = {
  'carom-scene': ['scene', 'Open it from the Lab’s Scenes panel.'],
  'carom-work': ['work file', 'Open it from “Your work” on the home page.'],
  'carom-plan': ['plan', 'Open it on the Plans page.'],
  'carom-hand-in': [
    'hand-in',
    'Open it on the Class results page, or on the first page of its plan.',
  ],
} as const;

type Format = keyof typeof FILES;

export const NEWER_FILE =
  'It was saved by a newer Carom. Reload this page, or open the file on the site that saved it.';

function parsed(text: string, format: Format): unknown {
  if (text === '') throw new SyntaxError('It is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(
      text.includes(`"${format}"`)
        ? 'It was cut short or changed after it was saved, so its JSON is broken.'
        : `It is not a Carom ${FILES[format][0]}: it is not JSON.`,
      { cause: error },
    );
  }
}

/** A file's fields, but for its format and version. Throws an error that says why, if those are not the ones wanted. */
export function readJsonFile(
  text: string,
  wanted: { format: Format; version: number },
): Record<string, unknown> {
  const { format, version, ...fields } = Object(
    parsed(text.trim(), wanted.format),
  ) as Record<string, unknown>;
  if (format !== wanted.format) {
    const [, other] =
      Object.entries(FILES).find(([name]) => name === format) ?? [];
    throw new TypeError(
      other
        ? `It is a ${other[0]}. ${other[1]}`
        : `It is not a Carom ${FILES[wanted.format][0]}: it does not say "format": "${wanted.format}".`,
    );
  }
  if (typeof version === 'number' && version > wanted.version)
    throw new RangeError(NEWER_FILE);
  if (version !== wanted.version)
    throw new TypeError(
      `It is damaged: it does not say "version": ${wanted.version}.`,
    );
  return fields;
}

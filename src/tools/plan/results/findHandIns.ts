import { isIntact } from '../../../formats/checkedCode.ts';

// Mail programs, forums and forms wrap, quote and decorate what is sent through them.

/** A file's JSON, a hand-in's code or the code of a plan's link, with its line from 1. */
export interface Found {
  kind: 'json' | 'hand-in' | 'plan';
  text: string;
  line: number;
}

/** In a CSV, a cell's quotation marks are doubled. */
const JSON_START = /\{[\s>]*(""?)format\1\s*:[\s>]*\1carom-/g;

/** Up to the brace that closes the first one, or all of it if none does. */
function lengthOfObject(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0) return index + 1;
  }
  return undefined;
}

/** The files in a text, and the text with only their line breaks left. */
function filesIn(text: string): { files: Found[]; rest: string } {
  const starts = [...text.matchAll(JSON_START)];
  let rest = text.slice(0, starts[0]?.index);
  let line = rest.split('\n').length;
  const files = starts.map(({ 1: quote = '"', index }, place): Found => {
    const part = text
      .slice(index, starts[place + 1]?.index)
      .replaceAll(quote, '"');
    const length = lengthOfObject(part);
    const json = part.slice(0, length);
    // A file that was cut has no end, and codes may follow it.
    rest += length ? json.replace(/.+/g, '') + part.slice(length) : part;
    const file = { text: json.replace(/\n(> ?)*/g, ''), line };
    line += part.split('\n').length - 1;
    return { kind: 'json', ...file };
  });
  return { files, rest };
}

const MARKUP =
  /<\/?(?:[biup]|w?br|div|span|font|strong|em|code|pre)\b[^<>]*>|&#?\w+;/gi;

/** Only the characters that a code or the start of a plan's link can have. */
function squeezed(line: string): string {
  return line
    .replace(MARKUP, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[–—]/g, '--')
    .replace(/[^\w.:#/?-]+/g, '');
}

/** It looks ahead for the code, so that words which resemble one cannot hide the next. */
const CODE_START =
  /(?:(?<plan>#\/plan\?p)|[Cc]arom:)(?=\d\.)(?=(?<code>\d\.[\w-]+\.[a-z\d]{7})?)\d|(?=(?<bare>\d\.[\w-]{20,}\.[a-z\d]{7}))\d/g;

function codesIn(text: string): Found[] {
  const lines = text.split('\n');
  const parts = lines.map(squeezed);
  let [line, end] = [0, 0];
  return [...parts.join('').matchAll(CODE_START)].flatMap(
    ({ groups: { plan, code = '', bare } = {}, index }) => {
      while (end <= index) end += parts[line++]?.length ?? Infinity;
      const isProse =
        bare && !isIntact(bare) && !lines[line - 1]?.includes(bare);
      if (isProse) return [];
      return { kind: plan ? 'plan' : 'hand-in', text: bare ?? code, line };
    },
  );
}

/** Every hand-in and plan in a text, in order. One that is damaged is found too, so that it can be named. */
export function findHandIns(text: string): Found[] {
  const { files, rest } = filesIn(text.replace(/\r\n?/g, '\n'));
  return [...files, ...codesIn(rest)].sort(
    (one, other) => one.line - other.line,
  );
}

// A calculator for the TeX of a working. It shares no code with the solver.

const RADIANS = Math.PI / 180;

const FUNCTIONS: Record<string, (x: number) => number> = {
  '\\cos': (x) => Math.cos(x * RADIANS),
  '\\sin': (x) => Math.sin(x * RADIANS),
  '\\cos^{-1}': (x) => Math.acos(x) / RADIANS,
  '\\sin^{-1}': (x) => Math.asin(x) / RADIANS,
  '\\tan^{-1}': (x) => Math.atan(x) / RADIANS,
  '\\sqrt': Math.sqrt,
};

const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}`;
const NUMBER = String.raw`(?:[\d.]+\{\\times\})?10\^\{-?\d+\}|[\d.]+`;
const SYMBOL = String.raw`\\(?:[ABPK]|before|after|text)${GROUP}|(?:\\Delta [tx]|\\theta|\\mu|\\alpha|[a-zA-Z])(?:_(?:\d|${GROUP}))?`;
const TOKEN = new RegExp(
  String.raw`${NUMBER}|\\(?:cos|sin|tan)(?:\^\{-1\})?|\\(?:sqrt|frac|half|pm)|\^2|${SYMBOL}|\S`,
  'g',
);
const isSymbol = (token: string): boolean =>
  new RegExp(`^(?:${SYMBOL})$`).test(token);

export const symbolsIn = (tex: string): string[] =>
  (tex.match(TOKEN) ?? []).filter(isSymbol);

/** A row's sides, without its layout. Each keeps its unit apart. */
export function sidesOf(row: string): { tex: string; unit?: string }[] {
  return row

    .replace(/\\\\(\[.*?\])?|&|\\q?quad|\\left|\\right|\^\\circ/g, '')
    .replace(/ \\times \{[a-zA-Z^2]+\}/g, '')
    .split('=')
    .map((side) => ({
      tex: side.replace(/\\unit\{.*?\}/g, '').trim(),
      unit: /\\unit\{(.*?)\}/.exec(side)?.[1],
    }));
}

/** The value of some TeX, with `sign` for a ±, and the size of its largest term. */
export function calculate(
  tex: string,
  symbols: Record<string, number> = {},
  sign = 1,
): { value: number; largest: number } {
  const tokens: string[] = tex.match(TOKEN) ?? [];
  let [largest, bars] = [0, 0];

  function closed(): number {
    const value = sum();
    tokens.shift();
    return value;
  }
  function atom(): number {
    const token = tokens.shift()!;
    if (token === '(' || token === '{') return closed();
    if (token === '|') {
      bars++;
      const size = Math.abs(closed());
      bars--;
      return size;
    }
    if (token === '\\half') return 0.5;
    if (token === '\\frac') return atom() / atom();
    if (FUNCTIONS[token]) return FUNCTIONS[token](atom());
    if (isSymbol(token)) return symbols[token] ?? NaN;
    const [, digits = '1', power] =
      /^(?:(.+)\{\\times\})?10\^\{(.+)\}$/.exec(token) ?? [];
    const value = Number(power ? `${digits}e${power}` : token);
    if (Number.isNaN(value)) throw new Error(`Cannot read ${token} in ${tex}`);
    return value;
  }
  function product(): number {
    let value = 1;
    while (/^(?![-+)}]|\\pm)./.test(tokens[0] ?? '')) {
      if (bars > 0 && tokens[0] === '|') break;
      const base = atom();
      value *= tokens[0] === '^2' && tokens.shift() ? base ** 2 : base;
    }
    return value;
  }
  function sum(): number {
    let total = 0;
    do {
      const signs: Record<string, number> = { '-': -1, '+': 1, '\\pm': sign };
      const term =
        (signs[tokens[0]!] ? signs[tokens.shift()!]! : 1) * product();
      largest = Math.max(largest, Math.abs(term));
      total += term;
    } while (/^([-+]|\\pm)$/.test(tokens[0] ?? ''));
    return total;
  }
  return { value: sum(), largest };
}

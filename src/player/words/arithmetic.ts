// Reads the arithmetic in a formula's TeX, so that it can be worked as a student would work it.

/** One number, or the components of a vector. Angles are in radians. */
type Result = readonly number[];

/** The value of each live number by its name, and of each symbol by its TeX. */
export type Lookup = (name: string) => Result;

type Calculation = (lookUp: Lookup) => Result;

/** One side of an equals sign. */
export interface Side {
  calculate: Calculation;
  /** The names of its live numbers. */
  slots: readonly string[];
  symbols: readonly string[];
  /** It only states a number, a vector or a symbol, with no operation. */
  isPlain: boolean;
}

const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const SLOT = /^\\(val|signed|plus)\{(\w+)\}$/;
const SYMBOL = new RegExp(
  String.raw`^(?:\\(?:[ABPK]|before|after|text)${GROUP}|(?:\\(?:v[AB]|theta|varphi)|[a-zA-Z])(?:_(?:\w|${GROUP}))?)$`,
);
const TOKEN = new RegExp(
  String.raw`\^\\circ|\\K\{\\%\}|\^2|[\d.]+|(?:\\(?:val|signed|plus|[ABPK]|before|after|text)${GROUP}|\\?[a-zA-Z]+)(?:_(?:\w|${GROUP}))?|\S`,
  'g',
);
const LAYOUT = new RegExp(
  String.raw`\\(?:unit|begin|end)${GROUP}(?:\^2)?|\\left|\\right|\\[,;!]|&`,
  'g',
);
const END_OF_ROW = /\\\\(?:\[.*?\])?/;
const BETWEEN_CHAINS = /,?\s*\\q?quad|,\s*\\text\{[^}]*\}|\\approx/;

const CONSTANTS: Record<string, number> = { '\\half': 0.5, '\\pi': Math.PI };
const FUNCTIONS: Record<string, (x: number) => number> = {
  '\\sqrt': Math.sqrt,
  '\\sin': Math.sin,
  '\\cos': Math.cos,
  '\\tan': Math.tan,
};
const SUFFIXES: Record<string, (x: number) => number> = {
  '^2': (x) => x * x,
  '^\\circ': (x) => (x * Math.PI) / 180,
  '\\K{\\%}': (x) => x / 100,
};
const OPERATIONS = {
  '+': (x: number, y: number) => x + y,
  '-': (x: number, y: number) => x - y,
  '\\times': (x: number, y: number) => x * y,
  '/': (x: number, y: number) => x / y,
};

const mapped =
  (inner: Calculation, change: (x: number) => number): Calculation =>
  (lookUp) =>
    inner(lookUp).map(change);

/** A number acts on each component of a vector. */
function combined(
  left: Calculation,
  operation: keyof typeof OPERATIONS,
  right: Calculation,
): Calculation {
  return (lookUp) => {
    const [xs, ys] = [left(lookUp), right(lookUp)];
    return (xs.length > ys.length ? xs : ys).map((_, index) =>
      OPERATIONS[operation](xs[index] ?? xs[0]!, ys[index] ?? ys[0]!),
    );
  };
}

/** Nothing, if the TeX has something that a calculator does not. */
function readSide(tex: string): Side | undefined {
  const all = (tex.match(TOKEN) ?? []).flatMap((token) =>
    token.startsWith('\\plus') ? ['+', token] : token,
  );
  const tokens = [...all];
  let isRead = true;
  const take = (...wanted: string[]): boolean =>
    wanted.includes(tokens[0] ?? '') && Boolean(tokens.shift());

  function enclosed(): Calculation {
    const parts = [sum()];
    while (take(',')) parts.push(sum());
    isRead &&= take(')', '}', '|');
    return (lookUp) => parts.flatMap((part) => part(lookUp));
  }
  function atom(): Calculation {
    if (take('(', '{')) return enclosed();
    if (take('|')) {
      const inner = enclosed();
      return (lookUp) => [Math.hypot(...inner(lookUp))];
    }
    if (take('\\frac')) return combined(atom(), '/', atom());
    const token = tokens.shift() ?? '';
    if (FUNCTIONS[token]) return mapped(factor(), FUNCTIONS[token]);
    const name = SLOT.exec(token)?.[2] ?? SYMBOL.exec(token)?.[0];
    if (name) return (lookUp) => lookUp(name);
    const value = CONSTANTS[token] ?? parseFloat(token);
    isRead &&= !Number.isNaN(value);
    return () => [value];
  }
  function factor(): Calculation {
    const base = atom();
    const suffix = SUFFIXES[tokens[0] ?? ''];
    return suffix && tokens.shift() ? mapped(base, suffix) : base;
  }
  function product(): Calculation {
    let result = factor();
    while (/^[^-+,)}|]/.test(tokens[0] ?? '')) {
      take('\\times', '\\cdot');
      result = combined(result, take('/') ? '/' : '\\times', factor());
    }
    return result;
  }
  function sum(): Calculation {
    let result = tokens[0] === '-' ? (): Result => [0] : product();
    for (let [sign] = tokens; take('+', '-'); [sign] = tokens)
      result = combined(result, sign === '+' ? '+' : '-', product());
    return result;
  }

  const calculate = sum();
  if (!isRead || tokens.length > 0) return undefined;
  const terms = all.filter((token) => !SUFFIXES[token]);
  const isVector = /^\([^()]*,[^()]*\)$/.test(terms.join(''));
  return {
    calculate,
    slots: all.flatMap((token) => SLOT.exec(token)?.[2] ?? []),
    symbols: all.filter((token) => SYMBOL.test(token)),
    isPlain: terms.length === (isVector ? 5 : 1),
  };
}

/** Each run of equal things in a formula, without the sides that cannot be worked. */
export function chainsIn(tex: string): Side[][] {
  return tex
    .replace(new RegExp(END_OF_ROW.source + String.raw`\s*&\s*=`, 'g'), '=')
    .split(END_OF_ROW)
    .flatMap((row) => row.replace(LAYOUT, ' ').split(BETWEEN_CHAINS))
    .map((chain) => chain.split('=').flatMap((side) => readSide(side) ?? []));
}

// All TeX is written in the default notation, and converted here as it is drawn.

/** How before and after are written: v and v′, u and v, or v_i and v_f. */
export const NOTATIONS = ['prime', 'uv', 'if'] as const;

export type Notation = (typeof NOTATIONS)[number];

export const DEFAULT_NOTATION: Notation = 'prime';

type Moment = 'before' | 'after';

/** `\before{…}` or `\after{…}`, with up to two more levels of braces inside. */
const MARKED = /\\(before|after)\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/;

/** `v_A` or `v_{An}`, and its prime with the thin space that keeps a power clear of it. */
const VELOCITY = /v('?)_([AB]|\{[AB][ntxy]?\})(?:(\}?)(')(\^\{\\,)?)?/;

const SYMBOL = new RegExp(`${MARKED.source}|${VELOCITY.source}`, 'g');

/** Takes a symbol with no prime, such as `\vec p`, `K_A` or `\P{p_x}`. */
function atMoment(symbol: string, moment: Moment, notation: Notation): string {
  const [, colour, coloured] = /^(\\[ABPK])\{(.*)\}$/.exec(symbol) ?? [];
  if (coloured) return `${colour}{${atMoment(coloured, moment, notation)}}`;

  const [letter = '', script = ''] = symbol.split('_');
  const subscript = script.replace(/^\{(.*)\}$/, '$1');
  const after = moment === 'after';
  if (notation === 'prime') {
    // With no subscript beneath it, a prime would touch a vector's arrow.
    const gap = symbol.startsWith('\\vec') && !script ? '\\,' : '';
    return after ? `${symbol}${gap}'` : symbol;
  }
  if (notation === 'if') {
    const comma = /^[ABC]?$/.test(subscript) ? '' : ',';
    return `${letter}_{${subscript}${comma}${after ? 'f' : 'i'}}`;
  }
  if (/\bv$/.test(letter))
    return after ? symbol : symbol.replace(/\bv(?=_|$)/, 'u');
  return `${letter}_{${subscript && `${subscript},`}\\text{${moment}}}`;
}

/**
 * Converts a ball's velocities, and whatever is in `\before` or `\after`.
 * `{v}_A` is a velocity at no particular moment, and is left as it is.
 */
export function inNotation(tex: string, notation: Notation): string {
  const isDefault = notation === DEFAULT_NOTATION;
  if (isDefault && !MARKED.test(tex)) return tex;
  const expanded = isDefault
    ? tex
    : tex.replace(/\\v([AB])(?![a-zA-Z])/g, '\\$1{v_$1}');
  return expanded.replace(
    SYMBOL,
    (whole, ...groups: (string | undefined)[]) => {
      const [moment, marked = '', early, subscript, brace = '', late, power] =
        groups;
      if (moment)
        return `{${atMoment(marked.trim(), moment as Moment, notation)}}`;
      if (isDefault) return whole;
      const velocity = atMoment(
        `v_${subscript}`,
        early || late ? 'after' : 'before',
        notation,
      );
      return `${velocity}${brace}${power ? '^{' : ''}`;
    },
  );
}

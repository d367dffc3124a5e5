// Checks a filled formula as a student would, from its printed digits. It shares no code with the site's own check.
import { calculate, symbolsIn } from '../tools/solve/calculator.ts';

const NUMBER = String.raw`-?(?:(?:[\d.]+\{\\times\})?10\^\{-?\d+\}|[\d.]+)`;
const PAIR = /\(((?:[^(),]|\([^(),]*\))*),((?:[^(),]|\([^(),]*\))*)\)/g;

/** The runs of equal sides, in the TeX that the calculator reads. */
function chainsOf(tex) {
  return tex
    .replace(/\{\\htmlClass\{slot[^}]*\}\{((?:[^{}]|\{[^{}]*\})*)\}\}/g, '$1')
    .replace(/\\\\(\[.*?\])?\s*&\s*=/g, '=')
    .replace(
      /\\(begin|end|unit)\{.*?\}(\^2)?|\\left|\\right|\^\\circ|\{\}|&/g,
      '',
    )
    .replace(/\\\\(\[.*?\])?|,?\s*\\q?quad|, \\text\{.*?\}|\\approx/g, ';')
    .replace(/\\,(?=\d{3})/g, '')
    .replace(/\\[,;]|(?<!\{)\\times|\\cdot/g, ' ')
    .replace(/\\v([AB])\b/g, '\\$1{v_$1}')
    .replaceAll('\\varphi', '\\theta')
    .replaceAll('\\tan\\theta', '\\frac{\\sin\\theta}{\\cos\\theta}')
    .replaceAll('\\pi', `(${Math.PI})`)
    .replace(
      new RegExp(String.raw`/\s*(\([^()]*\)|${NUMBER})`, 'g'),
      '\\frac{1}{$1}',
    )
    .replace(
      /\|([^|]*)\|/g,
      (_, vector) =>
        `\\sqrt{(${vector.replace(PAIR, '($1)')})^2 + (${vector.replace(PAIR, '($2)')})^2}`,
    )
    .split(';')
    .flatMap((chain) =>
      chain.match(PAIR)
        ? ['($1)', '($2)'].map((part) => chain.replace(PAIR, part))
        : chain,
    )
    .map((chain) => chain.split('=').map((side) => side.trim()));
}

const isArithmetic = (side) =>
  /\d/.test(side) &&
  !/[a-z]/i.test(
    side.replace(/\\(frac|sqrt|half|sin|cos|times|K\{\\%\})/g, ''),
  );

/** A side that is one number, with one in its last digit. A number that drops its zeros still has `fewest` figures. */
function stated(side, fewest = 3) {
  const [, text, percent] =
    new RegExp(String.raw`^\(?\s*(${NUMBER})\s*\)?(\\K\{\\%\})?$`).exec(side) ??
    [];
  if (!text) return undefined;
  const { value } = calculate(text);
  const digits = /^-?10\^/.test(text) ? '1' : /[\d.]+/.exec(text)[0];
  const figures = Math.max(
    fewest,
    digits.replace('.', '').replace(/^0+/, '').length,
  );
  const place = 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - figures);
  const share = percent ? 0.01 : 1;
  return { value: value * share, place: place * share };
}

/** "One or so", because the site allows one and a calculator's own display is rounded too. */
const DIGITS_OUT = 1.5;

function arithmeticFaults(chain, fewest) {
  const sides = chain.filter(isArithmetic);
  const worked = sides.map((side) => stated(side) ?? calculate(side));
  const result = sides
    .map((side) => stated(side, fewest))
    .findLast(Boolean) ?? {
    ...worked[0],
    place: 0.007 * Math.abs(worked[0]?.value),
  };
  return sides.flatMap((side, index) => {
    const { value, largest = 0 } = worked[index];
    const allowed =
      result.value === 0
        ? 0.01 * Math.max(largest, 1e-6)
        : DIGITS_OUT * result.place;
    return Math.abs(value - result.value) <= allowed
      ? []
      : `${side} is ${value}, not ${result.value}`;
  });
}

/** An equation in one unknown must have a root at each value that is then stated for it. */
function rootFaults(chain, chains) {
  const left = chain.findLast(
    (side) =>
      new Set(symbolsIn(side)).size === 1 &&
      symbolsIn(side)[0] !== side &&
      isArithmetic(side.replaceAll(symbolsIn(side)[0], '1')),
  );
  const right = chain.findLast(isArithmetic);
  if (!left || !right) return [];
  const [unknown] = symbolsIn(left);
  const roots = chains
    .filter((sides) => sides.includes(unknown))
    .flatMap((sides) => sides.map((side) => stated(side)).filter(Boolean));
  return roots.flatMap(({ value, place }) => {
    const gaps = Array.from({ length: 61 }, (_, index) => {
      const x = value + (DIGITS_OUT * (place || 0.01) * (index - 30)) / 30;
      const { value: found, largest } = calculate(left, { [unknown]: x });
      const gap = found - calculate(right).value;
      return Math.abs(gap) <= 1e-13 * largest ? 0 : gap;
    });
    return Math.min(...gaps) <= 0 && Math.max(...gaps) >= 0
      ? []
      : `${left} = ${right} has no root at ${value}`;
  });
}

/** What is wrong with a formula as it is printed, and how many of its sides were worked. */
export function checkPrinted(tex, { keepsZeros = false } = {}) {
  const chains = chainsOf(tex);
  const sides = chains.flat();
  return {
    worked: sides.filter((side) => isArithmetic(side) && !stated(side)).length,
    faults: [
      ...sides
        .filter(
          (side) =>
            /\?|NaN/.test(side) ||
            (side.includes('\\infty') && side !== '\\infty'),
        )
        .map((side) => `${side} is not a number`),
      ...chains.flatMap((chain) => [
        ...arithmeticFaults(chain, keepsZeros ? 1 : 3),
        ...rootFaults(chain, chains),
      ]),
    ],
  };
}

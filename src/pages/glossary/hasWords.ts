/** British spellings, and what each is in the United States. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/(cent|met)re/g, '$1er'],
  [/ll(?=ing|ed)/g, 'l'],
  [/anticlock/g, 'counterclock'],
];

/** In small letters, without accents or apostrophes, and with a space for any other punctuation. */
function plain(text: string): string {
  return text
    .replace(/['’‘\u02bc´`′]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/(anti|counter) /g, '$1')
    .trim();
}

/** Whether a text has what was typed, whatever its case, accents, punctuation or spelling. */
export function hasWords(text: string, typed: string): boolean {
  const american = SPELLINGS.reduce(
    (words, [british, other]) => words.replace(british, other),
    text.toLowerCase(),
  );
  // Both are tried, so that a word is found while it is half typed.
  return [text, american].some((form) => plain(form).includes(plain(typed)));
}

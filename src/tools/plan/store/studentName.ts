function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.split(/[\s,.-]+/).filter(Boolean);
}

/** Whether one name has every word of the other, in any order and without regard to capitals or accents. */
export function isSameName(one: string, other: string): boolean {
  const [fewer = [], more = []] = [one, other]
    .map(wordsOf)
    .sort((a, b) => a.length - b.length);
  return fewer.length > 0 && fewer.every((word) => more.includes(word));
}

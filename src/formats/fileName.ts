const LONGEST = 60;

/** A title as the start of a file's name that any system will take. */
export function fileName(
  title: string | undefined,
  ending: string,
  thing = 'scene',
): string {
  const words = (title ?? '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = [...words.join('-')].slice(0, LONGEST).join('');
  // Windows keeps a few names for devices.
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name);
  return `${name || thing}${reserved ? `-${thing}` : ''}${ending}`;
}

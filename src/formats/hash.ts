/** The 32-bit FNV-1a hash. Links depend on it, so it never changes. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const sign of text)
    hash = Math.imul(hash ^ sign.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

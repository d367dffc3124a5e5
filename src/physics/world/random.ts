/** Numbers from 0 up to 1 that the seed alone decides. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    // A counter stepped by the golden ratio, through MurmurHash3's last mix.
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

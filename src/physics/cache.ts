/** Caches one result for each object, which must not change afterwards. */
export function cacheByObject<
  Key extends object,
  Result extends object | string,
>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    const result = known.get(key) ?? compute(key);
    known.set(key, result);
    return result;
  };
}

/** Caches the last few results by key. */
export function cacheByKey<Key, Result extends object>(
  most: number,
  keyOf: (key: Key) => string,
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const known = new Map<string, Result>();
  return (key) => {
    if (known.size > most) known.clear();
    const text = keyOf(key);
    const result = known.get(text) ?? compute(key);
    known.set(text, result);
    return result;
  };
}

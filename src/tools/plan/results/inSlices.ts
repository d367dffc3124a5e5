const SLICE_MILLISECONDS = 25;

/** Maps a long list, with pauses in which the page can draw and answer the user. */
export async function inSlices<From, To>(
  list: readonly From[],
  map: (entry: From) => To | Promise<To>,
): Promise<To[]> {
  const mapped: To[] = [];
  let start = performance.now();
  for (const entry of list) {
    mapped.push(await map(entry));
    if (performance.now() - start < SLICE_MILLISECONDS) continue;
    await new Promise((resume) => setTimeout(resume));
    start = performance.now();
  }
  return mapped;
}

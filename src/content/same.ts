/** For a lesson's conditions: whether two results are equal, apart from rounding error. */
export function same(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) < 1e-9 * Math.max(Math.abs(a), Math.abs(b));
}

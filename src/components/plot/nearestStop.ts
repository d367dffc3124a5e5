/** The index of the nearest of some rising values. */
export function nearestStop(stops: readonly number[], value: number): number {
  const above = stops.findIndex((stop) => stop >= value);
  if (above < 0) return stops.length - 1;
  const [low = -Infinity, high = Infinity] = [stops[above - 1], stops[above]];
  return value - low < high - value ? above - 1 : above;
}

const USUAL = 6;

/**
 * The speed that a figure's longest arrow stands for. It changes in doublings,
 * so that an ordinary drag leaves the scale alone.
 */
export function speedRoom(topSpeed: number): number {
  if (topSpeed === 0) return USUAL;
  const doublings = Math.ceil(Math.log2(topSpeed / USUAL));
  return doublings >= -2 && doublings <= 0 ? USUAL : USUAL * 2 ** doublings;
}

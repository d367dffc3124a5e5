const USUAL = 6;
const FACTOR = 1.5;

/**
 * The speed that a figure's longest arrow stands for. It changes in steps,
 * so that an ordinary drag leaves the scale alone.
 */
export function fittedArrowSpeed(topSpeed: number): number {
  if (topSpeed === 0) return USUAL;
  const steps = Math.ceil(Math.log(topSpeed / USUAL) / Math.log(FACTOR));
  return USUAL * FACTOR ** steps;
}

const USUAL = 6;
const FACTOR = 1.5;

/**
 * The speed that a figure's longest arrow stands for. It changes in steps,
 * so that an ordinary drag leaves the scale alone.
 */
export function sharedArrowSpeed(topSpeed: number): number {
  const room = fittedArrowSpeed(topSpeed);
  return room >= USUAL * FACTOR ** -4 && room <= USUAL ? USUAL : room;
}

/** The same for a figure that shares no scale with others: the first step that fits. */
export function fittedArrowSpeed(topSpeed: number): number {
  if (topSpeed === 0) return USUAL;
  const steps = Math.ceil(Math.log(topSpeed / USUAL) / Math.log(FACTOR));
  return USUAL * FACTOR ** steps;
}

import { useState } from 'react';

/** The scale is kept while the fastest ball's arrow is within these parts of the usual length. */
const [SHORTEST, LONGEST] = [0.6, 1.15];

/** The speed that an arrow of the usual length stands for. It changes only when it must. */
export function useArrowSpeed(topSpeed: number): number {
  const [speed, setSpeed] = useState(topSpeed || 1);
  const part = topSpeed / speed;
  if (!topSpeed || (part >= SHORTEST && part <= LONGEST)) return speed;
  setSpeed(topSpeed);
  return topSpeed;
}

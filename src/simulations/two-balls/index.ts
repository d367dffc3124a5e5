import { defineSimulation } from '../../player/simulation.ts';
import { ON_TRACK } from './onTrack.ts';
import { OUTCOME_FIGURES } from './outcomeFigures.tsx';
import { PLANE_FIGURES } from './planeFigures.tsx';

export default defineSimulation({
  ...ON_TRACK,
  figures: { ...ON_TRACK.figures, ...PLANE_FIGURES, ...OUTCOME_FIGURES },
});

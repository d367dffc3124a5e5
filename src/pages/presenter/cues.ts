import { isAsking, type SceneState } from '../../store/sceneStore.ts';

/** One thing that the forward button does within a step. */
export interface Cue {
  name: string;
  run: () => void;
}

const VIEW_SLIDERS = [
  { slider: 'turn', name: 'Turn' },
  { slider: 'stretch', name: 'Stretch' },
] as const;

/** What comes next at this step, or nothing if it is time to move on. */
export function nextCue(state: SceneState, played: boolean): Cue | undefined {
  const { step, settled, goalMet, actions } = state;
  if (isAsking(state)) return { name: 'Reveal', run: () => actions.commit() };
  if (step.solution && !goalMet)
    return { name: 'Solve', run: actions.showSolution };

  for (const { slider, name } of VIEW_SLIDERS) {
    if (!step.sliders?.includes(slider) || settled[slider] === 100) continue;
    return { name, run: () => actions.change({ [slider]: 100 }) };
  }
  if (!step.play || played) return undefined;
  return {
    name: 'Play',
    run: () => {
      actions.seek(-1);
      actions.play();
    },
  };
}

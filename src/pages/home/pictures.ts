import type { LessonOutline, StepOutline } from '../../formats/lesson.ts';
import { shownFigures } from '../../store/stepValues.ts';

interface Choice extends Pick<StepOutline, 'at'> {
  step: string;
  figure: string;
}

/** What each lesson's card shows, by the lesson's slug. */
export const PICTURES: Record<string, Choice> = {
  'two-laws': { step: 'acceleration', figure: 'track', at: 'contact' },
  'normal-and-tangent': { step: 'split', figure: 'table' },
  'line-and-ellipse': { step: 'challenge', figure: 'plane' },
  'mass-ratio': { step: 'graph', figure: 'ratio' },
  'glancing-blows': { step: 'circle', figure: 'outcomes' },
  'lost-energy': { step: 'ledger', figure: 'energyCurve' },
  impulse: { step: 'mean-force', figure: 'pulse', at: 'end' },
  systems: { step: 'swing', figure: 'pendulum' },
  components: { step: 'separately', figure: 'triangle' },
  'overlap-and-bumpers': { step: 'bumpers', figure: 'pinball', at: 'end' },
  'write-it-yourself': { step: 'axes', figure: 'table' },
  'counting-pi': { step: 'exit', figure: 'hops', at: 'end' },
  'brownian-motion': { step: 'grain', figure: 'gas' },
};

/** The step and figure on a lesson's card: its first, unless it has a choice here. */
export function pictureOf({ slug, steps }: LessonOutline): {
  step: StepOutline;
  figure: string;
} {
  const choice = PICTURES[slug];
  const chosen = steps.find(({ id }) => id === choice?.step);
  if (choice && chosen && choice.figure in chosen.figures) {
    // The picture is the finished one, as it is after any question.
    const step = {
      ...chosen,
      figures: shownFigures(chosen, true),
      at: choice.at,
      question: undefined,
    };
    return { step, figure: choice.figure };
  }
  const [step] = steps;
  return { step, figure: Object.keys(step.figures)[0] ?? '' };
}

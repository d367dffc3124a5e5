import { useMemo, type ReactNode } from 'react';
import { createEditor } from '../../components/plot/editor.ts';
import { useIsSaved } from '../../components/plot/palette.ts';
import type { Size } from '../../components/plot/view.ts';
import {
  contactTime,
  hasGuess,
  isAsking,
  lastTime,
  MOMENTS,
} from '../../store/lessonSelectors.ts';
import {
  offeredParameters,
  openingValues,
  shownFigures,
} from '../../store/stepValues.ts';
import { useGesture, useLesson } from '../lessonContext.ts';
import type { Simulation } from '../simulation.ts';

interface StageFigureProps {
  name: string;
  size: Size;
  readOnly?: boolean;
  answerHidden?: boolean;
}

/** Sorts the names that a step lists for a figure into its layers and its options. */
function choicesOf(
  { layers = {}, options = [], answers = [] }: Simulation['figures'][string],
  listed: readonly string[] = [],
  answerHidden: boolean,
): { layers: string[]; options: Record<string, boolean> } {
  const chosen = listed.filter(
    (choice) => !(answerHidden && answers.includes(choice)),
  );
  return {
    layers: chosen.filter((choice) => choice in layers),
    options: Object.fromEntries(
      options.map((option) => [option, chosen.includes(option)]),
    ),
  };
}

/** One of the step's figures, bound to the store. */
export function StageFigure({
  name,
  size,
  readOnly,
  answerHidden = false,
}: StageFigureProps): ReactNode {
  const state = useLesson((state) => state);
  const { lesson, step, simulation, values, settled, finds, actions } = state;
  const figure = simulation.figures[name];
  if (!figure) throw new Error(`There is no figure “${name}”.`);
  const { Figure, model } = figure;
  const asking = answerHidden || isAsking(state);
  const editable = !useIsSaved() && !readOnly;
  const gesture = useGesture();

  // These keep their objects during a drag, so a figure can keep what it derives from them.
  const ofStep = useMemo(
    () => ({
      ...choicesOf(figure, shownFigures(step, !asking)[name], answerHidden),
      opening: model(openingValues(lesson, step)),
      offered: offeredParameters(lesson, step),
    }),
    [lesson, step, name, figure, model, asking, answerHidden],
  );
  const editor = useMemo(
    () => createEditor(simulation.parameters, gesture, actions.edit),
    [simulation, gesture, actions],
  );

  const until = answerHidden ? contactTime(state) : lastTime(state);
  return (
    <Figure
      {...ofStep}
      {...{ size, step, values, until, asking, answerHidden, finds }}
      model={model(values)}
      settledValues={settled}
      settled={model(settled)}
      time={answerHidden ? MOMENTS.start : Math.min(state.time, until)}
      hasGuess={!answerHidden && hasGuess(state)}
      {...(editable && {
        editor,
        seek: actions.seek,
        onFind: actions.addFinds,
      })}
    />
  );
}

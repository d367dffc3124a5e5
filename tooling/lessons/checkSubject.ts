import type { Course } from './course.ts';
import {
  questionsIn,
  type Element,
  type LessonSource,
} from './LessonSource.ts';

/** A step's `subject` and `builds` can name only layers of the figures that it shows. */
export function checkSubject(
  source: LessonSource,
  step: Element,
  { simulations }: Course,
): void {
  const {
    figures,
    subject = {},
    builds = {},
  } = source.attributes(step, 'Step');
  const revealed = questionsIn(step).flatMap((question) =>
    Object.keys(
      source.attributes(question, question.name as 'Predict').reveal ?? {},
    ),
  );
  for (const [name, chosen] of [subject, builds].flatMap((layers) =>
    Object.entries(layers),
  )) {
    source.checkName(step, 'figure of this step', name, [
      ...Object.keys(figures),
      ...revealed,
    ]);
    const layers = Object.values(simulations).flatMap((simulation) =>
      Object.keys(simulation.figures[name]?.layers ?? {}),
    );
    for (const layer of chosen.flat())
      source.checkName(step, `layer of the ${name}`, layer, layers);
  }
}

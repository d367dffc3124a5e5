import { use, type ReactNode } from 'react';
import { readStepLink } from '../../store/stepLink.ts';
import { AddToPlan } from '../../tools/plan/editor/AddToPlan.tsx';
import { stepAt } from '../../tools/plan/figure.ts';
import { loadLesson } from '../lesson/loadLesson.tsx';

/** Add to a plan, which here learns whether a step's question can be asked with the page's numbers. */
export default function AddToPlanDialog(props: {
  path: string;
  onClose: () => void;
}): ReactNode {
  const place = stepAt(props.path);
  if (!place) return <AddToPlan {...props} />;
  const { playable, questionAt } = use(loadLesson(place.lesson));
  const { numbers } = readStepLink(playable, place.step, place.query);
  return (
    <AddToPlan {...props} refusal={questionAt(place.step, numbers)?.refusal} />
  );
}

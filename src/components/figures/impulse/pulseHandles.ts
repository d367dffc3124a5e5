import { formatWithUnit } from '../../../formats/quantity.ts';
import { ORIGIN, vec } from '../../../physics/vec.ts';
import { setSnapped } from '../../plot/editor.ts';
import type { Mark } from '../../plot/marks.ts';
import { areaMark, labelMark } from '../../plot/shapes.ts';
import { RIGHT, UP } from '../commonMarks.ts';
import { rectangle } from '../diagramMarks.ts';
import { MILLISECOND } from './pulseProps.ts';
import type { PulseScene } from './pulseScene.ts';

const CORNERS = ['riseEnd', 'fallStart', 'forceEnd'] as const;

export function corners({ run, editor }: PulseScene): Mark[] {
  if (!editor) return [];
  const { pulse } = run;
  const times = pulse.times.map((time) => time / MILLISECOND);
  const force = pulse.peakForce;
  return CORNERS.map((name, index): Mark => {
    const [earliest = 0, time = 0, latest = Infinity] = times.slice(index);
    const isTop = name !== 'forceEnd';
    const move = (to: number, topForce: number): void =>
      editor.set({
        [name]: editor.snap(name, Math.min(latest, Math.max(earliest, to))),
        ...(isTop && { topForce }),
      });
    const handle = editor.handle(name, time);
    return {
      ...handle,
      id: name,
      term: 'impulse',
      at: vec(time * MILLISECOND, isTop ? force : 0),
      ...(isTop
        ? {
            valueText: `${handle.valueText}, ${formatWithUnit(force, 'force', run)}`,
          }
        : { ways: [RIGHT] }),
      onDrag: ({ x, y }) => move(x / MILLISECOND, editor.snap('topForce', y)),
      // Home and End would put the corners out of order.
      onEnd: undefined,
      onNudge: ({ x, y }) =>
        move(editor.nudge(name, time, x), editor.nudge('topForce', force, y)),
    };
  });
}

/** A rectangle as wide as the contact, whose height the student sets. */
export function trial(scene: PulseScene): Mark[] {
  const { run, trialForce, editor, outcomeHidden } = scene;
  if (!outcomeHidden) return [];
  const corner = vec(run.pulse.duration, trialForce);
  const term = 'momentum';
  const marks: Mark[] = [
    areaMark('box', 'medium', 'wash', rectangle(ORIGIN, corner), term),
    labelMark('size', corner, {
      term,
      toward: RIGHT,
      face: 'number',
      text: formatWithUnit(trialForce, 'force'),
      note: 'height',
    }),
  ];
  if (!editor) return marks;
  return [
    ...marks,
    {
      ...editor.handle('trialForce', trialForce),
      id: 'handle',
      term,
      at: vec(0.9 * corner.x, trialForce),
      ways: [UP],
      onEnd: undefined,
      onDrag: ({ y }) => setSnapped(editor, { trialForce: y }),
      onNudge: ({ x, y }) =>
        editor.set({
          trialForce: editor.nudge('trialForce', trialForce, x + y),
        }),
    },
  ];
}

import {
  formatWithUnit,
  withoutRoundingError,
} from '../../../formats/quantity.ts';
import { restTime, type PulseRun } from '../../../physics/pulse.ts';
import { ORIGIN, vec, type Vec } from '../../../physics/vec.ts';
import type { Editor } from '../../plot/editor.ts';
import type { Mark } from '../../plot/marks.ts';
import { areaMark, dotMark, lineMark } from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { reading, RIGHT, UP } from '../commonMarks.ts';

import { note, rectangle } from '../diagramMarks.ts';
import { MILLISECOND, type ShownPulse } from './pulseProps.ts';

// Here x is in seconds, and y is in newtons.

interface PulseScene {
  frame: Frame;
  run: ShownPulse;
  /** With the step's own numbers. */
  opening: PulseRun;
  seconds: number;
  editor?: Editor;
}

/** The outline of the area under the force, up to a time. */
function outline({ pulse }: PulseRun, until = Infinity): Vec[] {
  const end = Math.max(0, Math.min(until, pulse.duration));
  const times = [...pulse.times.filter((time) => time < end), end];
  return [
    ORIGIN,
    ...times.map((time) => vec(time, pulse.during(time).force)),
    vec(end, 0),
  ];
}

function former({ run, opening }: PulseScene): Mark[] {
  const { duration, peakForce } = opening.pulse;
  if (duration === run.pulse.duration && peakForce === run.pulse.peakForce)
    return [];
  return [
    lineMark('curve', 'dashed', outline(opening)),
    note('name', 'at first', vec(0.7 * duration, 0.8 * peakForce), RIGHT),
  ];
}

function area({ frame, run, seconds }: PulseScene): Mark[] {
  const term = 'impulse';
  const impulse = formatWithUnit(run.at(seconds).impulse, 'impulse', run);
  return [
    areaMark('area', 'none', 'tint', outline(run, seconds), term),
    reading(frame, `area ${impulse}`, { term, inset: 30 }),
  ];
}

function mean({ run }: PulseScene): Mark[] {
  const corner = vec(run.pulse.duration, run.meanForce);
  return [
    areaMark('box', 'thin', 'wash', rectangle(ORIGIN, corner), 'trial'),
    note(
      'size',
      `mean ${formatWithUnit(run.meanForce, 'force')}`,
      corner,
      RIGHT,
      'trial',
    ),
  ];
}

function curve({ run, seconds }: PulseScene): Mark[] {
  const [start, end] = run.window;
  const term = 'impulse';
  return [
    lineMark(
      'force',
      'medium',
      [vec(start, 0), ...outline(run), vec(end, 0)],
      term,
    ),
    dotMark('now', vec(seconds, run.at(seconds).force), 4.5, term),
  ];
}

function peak({ run }: PulseScene): Mark[] {
  const { pulse } = run;
  const text = `peak ${formatWithUnit(pulse.peakForce, 'force', run)}`;
  return [
    note(
      'size',
      text,
      vec(0.62 * pulse.duration, pulse.peakForce),
      RIGHT,
      'impulse',
    ),
  ];
}

function rest({ run }: PulseScene): Mark[] {
  if (withoutRoundingError(run.after.velocity, 'speed', run) < 0) return [];
  const time = restTime(run);
  const at = vec(time, run.at(time).force);
  return [
    lineMark('time', 'dashed', [vec(time, 0), at], 'a'),
    { ...dotMark('dot', at, 5, 'a'), hollow: true },
    note('name', 'at rest', at, UP, 'a'),
  ];
}

const CORNERS = ['riseEnd', 'fallStart', 'forceEnd'] as const;

function corners({ run, editor }: PulseScene): Mark[] {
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
      onNudge: ({ x, y }) =>
        move(editor.nudge(name, time, x), editor.nudge('topForce', force, y)),
    };
  });
}

export const PULSE_LAYERS = { former, area, mean, curve, peak, rest, corners };

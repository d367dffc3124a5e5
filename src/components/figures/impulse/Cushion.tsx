import type { ReactNode } from 'react';
import { formatWithUnit } from '../../../formats/quantity.ts';
import { sentences } from '../../../formats/sentences.ts';
import { restTime } from '../../../physics/pulse.ts';
import { vec } from '../../../physics/vec.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { arrowMark, discMark, lineMark } from '../../plot/shapes.ts';
import { useTween } from '../../plot/useTween.ts';
import { LEFT, RIGHT } from '../commonMarks.ts';
import {
  arrowMarks,
  note,
  pixelFrame,
  rectangle,
  surfaceMarks,
} from '../diagramMarks.ts';
import type { PulseProps } from './pulseProps.ts';

/** The ball, with its velocity and the force on it. Without `hasCushion`, the force has no visible source. */
export function Cushion(
  props: PulseProps & { hasCushion: boolean; until: number },
): ReactNode {
  const { size, run, settled, seconds, outcomeHidden, hasCushion } = props;
  const frame = pixelFrame(size);
  const { left, right, bottom, top } = frame.bounds;
  const radius = Math.min(26, size.height / 4.4);
  const longestArrow = Math.min(110, size.width / 6);

  // The scale depends on the time window, and not on the contact, so that a softer cushion is seen to give further.
  const [start, end] = settled.window;
  const speed = Math.abs(settled.before.velocity);
  // It takes in the run only as far as it can be played, `until` so many seconds.
  const last = settled.at(props.until);
  const fastest = Math.max(speed, Math.abs(last.velocity));
  const scales = useTween(
    {
      behind: hasCushion
        ? 0.45 * speed * end
        : Math.max(0.6 * speed * end, -last.position),
      ahead: Math.max(
        -speed * start,
        0.7 * (hasCushion ? Math.abs(last.velocity) : fastest) * end,
        last.position,
      ),
      velocity: longestArrow / fastest,
      force: longestArrow / (settled.pulse.peakForce || 1),
    },
    [settled, outcomeHidden],
  );
  const back = left + (hasCushion ? 18 : longestArrow);
  const perMetre =
    (right - longestArrow - 2 * radius - 25 - back) /
    (scales.behind + scales.ahead);
  const xOf = (position: number): number =>
    back + (position + scales.behind) * perMetre;

  const now = run.at(seconds);
  const centre = vec(xOf(now.position) + radius, -0.6 * radius);
  const lane = vec(centre.x, centre.y + radius + 10);
  const velocity = formatWithUnit(now.velocity, 'speed', run);
  const mass = formatWithUnit(run.mass, 'mass', run);
  // The cushion stays dented after the contact, unless it has returned all of the ball's speed.
  const face = xOf(
    run.at(Math.min(run.pulse.duration, Math.max(0, seconds))).position,
  );
  const [low, high] = [centre.y - radius - 3, centre.y + radius + 3];
  const cushion: Mark[] = [
    ...surfaceMarks('wall', vec(back, top - 4), vec(back, bottom + 4)),
    lineMark('undented', 'dotted', [vec(xOf(0), low), vec(xOf(0), high)]),
    {
      kind: 'path',
      id: 'cushion',
      stroke: 'fine',
      fill: 'tint',
      runs: [rectangle(vec(back, low), vec(face, high))],
    },
    ...(face - back > 60
      ? [
          {
            ...note('name', 'cushion', vec(back, centre.y), RIGHT),
            fixed: true,
          },
        ]
      : []),
  ];
  const rim = vec(centre.x + radius, centre.y);
  const marks: Mark[] = [
    ...(hasCushion
      ? cushion
      : [
          lineMark('track', 'guide', [
            vec(left + 10, centre.y - radius),
            vec(right - 10, centre.y - radius),
          ]),
        ]),
    discMark('ball', centre, radius, 'a'),
    arrowMark(
      'velocity',
      'bold',
      lane,
      vec(lane.x + now.velocity * scales.velocity, lane.y),
      'a',
    ),
    {
      ...note('speed', velocity, lane, now.velocity > 0 ? LEFT : RIGHT, 'a'),
      face: 'plain',
      fixed: true,
    },
    ...(now.force === 0
      ? [note('mass', mass, rim, RIGHT, 'a')]
      : arrowMarks({
          id: 'force',
          term: 'impulse',
          from: rim,
          to: vec(rim.x + now.force * scales.force, rim.y),
          text: formatWithUnit(now.force, 'force', run),
        })),
  ];

  const said = (value: number): string =>
    formatWithUnit(value, 'speed', settled);
  const turn = formatWithUnit(
    -settled.at(restTime(settled)).position,
    'length',
  );
  const ball = `A ball of ${formatWithUnit(settled.mass, 'mass', settled)} moves at ${said(settled.before.velocity)}`;
  const description = sentences(
    hasCushion
      ? `${ball} towards a cushion on its left.`
      : settled.pulse.peakForce > 0
        ? `${ball}, and a force pushes it to the right.`
        : `${ball}, and no force acts on it.`,
    !outcomeHidden && hasCushion && `It compresses the cushion by ${turn}.`,
    !outcomeHidden &&
      `Afterwards, its velocity is ${said(settled.after.velocity)}.`,
  );
  return <Plot {...{ frame, marks, description }} />;
}

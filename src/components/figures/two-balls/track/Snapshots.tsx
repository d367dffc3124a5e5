import { useMemo, type ReactNode } from 'react';
import { formatWithUnit } from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import {
  separationSpeed,
  type Encounter,
} from '../../../../physics/encounter.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import { LARGEST_BALL_RADIUS } from '../../../../physics/setup.ts';
import { vec } from '../../../../physics/vec.ts';
import { labelSize } from '../../../plot/labelSize.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { evenView, frameOf, type Frame } from '../../../plot/view.ts';
import { caption, DOWN, letterMark } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import {
  describeAfter,
  describeBefore,
  describeOutcome,
  describeTrial,
} from '../describe.ts';
import { NO_HIT } from '../noHit.ts';
import { sharedArrowSpeed } from '../arrowSpeed.ts';
import type { TwoBallProps } from '../twoBallProps.ts';
import { bodyMarks } from './wall.ts';

interface Snapshot {
  title: string;
  /** Unknown while it is being asked for. */
  velocity?: Pair;
}

interface SnapshotsProps extends TwoBallProps {
  /** What stands beside the balls before: the outcome, a question mark, or these trial velocities. */
  second?: 'after' | 'unknown' | Pair;
  /** Heads the two halves with the speeds of approach and separation. */
  showRates?: boolean;
}

/** The fullest wording in which both headings fit their halves. */
function rateTitles(speeds: readonly string[], width: number): string[] {
  const names = ['approach', 'separation'];
  const short = names.map((name, index) => `${name} ${speeds[index]}`);
  const fit = (titles: string[]): boolean =>
    titles.every((text) => labelSize({ text }).width < width / 2 - 14);
  return [short.map((title) => `speed of ${title}`), short].find(fit) ?? names;
}

function snapshotsOf({
  size,
  encounter,
  second,
  showRates,
}: SnapshotsProps): Snapshot[] {
  const { outcome, collision } = encounter;
  const speed = (value: number): string =>
    formatWithUnit(value, 'speed', encounter);
  const [before, after] = [encounter.before.velocity, encounter.after.velocity];
  if (showRates && encounter.hit) {
    const speeds = [collision.approachSpeed, separationSpeed(encounter)];
    return rateTitles(speeds.map(speed), size.width).map((title, index) => ({
      title,
      velocity: index === 0 ? before : after,
    }));
  }
  const first = { title: 'before', velocity: before };
  if (second === undefined) return [first];
  if (second === 'unknown') return [first, { title: 'after' }];
  if (second !== 'after') return [first, { title: 'trial', velocity: second }];
  return [
    first,
    {
      title: outcome === 'hit' ? 'after' : NO_HIT[outcome].caption,
      velocity: after,
    },
  ];
}

function describe(
  settled: Encounter,
  second: SnapshotsProps['second'],
  showRates = false,
): string {
  const [approach, separation] = [
    settled.collision.approachSpeed,
    separationSpeed(settled),
  ].map((speed) => formatWithUnit(speed, 'speed', settled));
  return sentences(
    'Two balls are on their track.',
    describeBefore(settled),
    second === 'unknown' && 'Their velocities afterwards are not yet shown.',
    typeof second === 'object' && describeTrial(second, settled),
    (second === 'after' || showRates) &&
      describeOutcome(settled, describeAfter(settled)),
    showRates &&
      settled.hit &&
      `The speed of approach is ${approach}, and the speed of separation is ${separation}.`,
  );
}

interface Pane {
  left: number;
  width: number;
  frame: Frame;
  /** The speed of the longest arrow. */
  room: number;
}

// The pixels that the heading, the arrows and the speeds take from the balls.
const HEADING = { least: 29, most: 34 };
const LANE = 7;
const SPEEDS = 19;

// The world here is the plot's own pixels, with y up from its middle.
function draw({ title, velocity }: Snapshot, e: Encounter, pane: Pane): Mark[] {
  const { left, width, frame, room } = pane;
  const tall = frame.height > 105;
  const below = tall ? SPEEDS : 0;
  const above = LANE + (frame.height > 72 ? HEADING.most : HEADING.least);
  const spare = frame.height - above - below - 4;
  const largest = Math.max(10, Math.min(spare / 2, width / 10, 30));
  const y = (below + 2 - above) / 2;
  const middle = left + width / 2;
  const heading = caption(
    frame,
    width < 230 && !e.hit && left > 0 && velocity === e.after.velocity
      ? 'no collision'
      : title,
    vec(left, 0),
  );
  if (!velocity) {
    const at = vec(middle, y);
    return [heading, labelMark('unknown', at, { text: '?', face: 'strong' })];
  }

  const spread = Math.min(width / 4, 110);
  // Over the balls, and short enough that two which point at each other never meet.
  const lane = y + largest + LANE - 1;
  const arrowScale = (spread - 2) / room;
  const marks = SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const id = `${left}-${side}`;
    const radius = Math.max(
      10,
      (largest * e.balls[index].radius) / LARGEST_BALL_RADIUS,
    );
    const at = vec(middle + (side === 'a' ? -spread : spread), y);
    const from = vec(at.x, lane);
    const to = vec(at.x + velocity[side] * arrowScale, lane);
    const speed = labelMark(`speed-${id}`, vec(at.x, y - largest), {
      term: side,
      toward: DOWN,
      gap: 3,
      text: formatWithUnit(velocity[side], 'speed', e),
      face: 'tick',
    });
    const half = vec(Math.max(11, 0.6 * radius), largest + 2);
    const body = bodyMarks(e, radius, { id, side, centre: at, half });
    return [
      lineMark(`stem-${id}`, 'guide', [at, from], side),
      ...body,
      dotMark(`tail-${id}`, from, 2, side),
      arrowMark(`arrow-${id}`, 'medium', from, to, side),
      { ...letterMark(`letter-${id}`, side, letter, at), rank: -1 },
      ...(tall ? [speed] : []),
    ];
  });
  return [heading, ...marks];
}

/** The two balls before, beside the two balls after or in a trial. */
export function Snapshots(props: SnapshotsProps): ReactNode {
  const { size, encounter, settled, second, showRates } = props;
  const { width, height } = size;
  const view = evenView(1, vec(width / 2, 0));
  const frame = frameOf(view, size);

  const snapshots = snapshotsOf(props);
  // A trial or a drag can outrun the usual scale. All the arrows then shrink together.
  const speeds = snapshots.flatMap(({ velocity }) =>
    velocity ? [velocity.a, velocity.b].map(Math.abs) : [],
  );
  const pane = {
    width: width / snapshots.length,
    frame,
    room: Math.max(sharedArrowSpeed(settled.topSpeed), ...speeds),
  };
  const marks = snapshots.flatMap((snapshot, index) =>
    draw(snapshot, encounter, { ...pane, left: index * pane.width }),
  );
  if (snapshots.length > 1) {
    const ends = [-1, 1].map((end) => vec(width / 2, end * (height / 2 - 10)));
    marks.push({ ...lineMark('divider', 'guide', ends), opacity: 0.4 });
  }

  const description = useMemo(
    () => describe(settled, second, showRates),
    [settled, second, showRates],
  );
  return <Plot {...{ frame, marks, description }} />;
}

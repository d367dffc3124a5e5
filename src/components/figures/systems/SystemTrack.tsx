import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { formatWithUnit } from '../../../formats/quantity.ts';
import { sentences } from '../../../formats/sentences.ts';
import {
  stateAt,
  TRACK,
  type SystemState,
} from '../../../physics/systems/trackRun.ts';
import { Plot } from '../../plot/Plot.tsx';
import { useLayers } from '../../plot/useLayers.ts';
import { useTween } from '../../plot/useTween.ts';
import { pixelFrame } from '../diagramMarks.ts';
import type { Thing } from '../things/thing.ts';
import { bodies } from './systemBodies.ts';
import { SYSTEM_LAYERS } from './systemLayers.ts';
import { nameOfSystem, type SystemProps } from './systemProps.ts';

interface SystemTrackProps extends SystemProps {
  layers: readonly (keyof typeof SYSTEM_LAYERS)[];
  /** The view takes in the run up to so many seconds. */
  until: number;
  /** What A is, if it is not a ball. */
  thing?: Thing;
}

/** Two balls on a track, with the boundary of the chosen system. */
export function SystemTrack(props: SystemTrackProps): ReactNode {
  const { size, run, settled, seconds, outcomeHidden, layers } = props;
  const frame = pixelFrame(size);
  const last = stateAt(settled, props.until);
  const states = settled.states.filter(({ time }) => time <= last.time);
  const most = (of: (state: SystemState) => number): number =>
    max(states, of) || 1;
  // A hidden outcome leaves as much room on one side as on the other.
  const least = outcomeHidden ? TRACK.wall : 0;
  const view = useTween(
    {
      left:
        -most(({ position }) => Math.max(least, -position.a)) - TRACK.radius,
      right: settled.hasWall
        ? TRACK.wall
        : most(({ position }) => Math.max(least, position.b)) + TRACK.radius,
      speed: most(({ velocity: { a, b } }) =>
        Math.max(Math.abs(a), Math.abs(b)),
      ),
      force: most(({ between, outside }) => Math.max(between, -outside.b)),
    },
    [settled, outcomeHidden],
  );
  const margin = layers.includes('masses') ? Math.min(76, size.width / 7) : 22;
  const perMetre = Math.min(
    (size.width - 2 * margin) / (view.right - view.left),
    (size.height / 2 - Math.min(36, size.height / 4)) / TRACK.radius,
  );
  const radius = TRACK.radius * perMetre;
  const scene = {
    frame,
    run,
    radius,
    thing: props.thing,
    now: stateAt(run, seconds),
    xOf: (position: number) =>
      (position - (view.left + view.right) / 2) * perMetre,
    perSpeed: (radius + margin - 8) / view.speed,
    perNewton: (2.6 * radius) / view.force,
  };
  const marks = [
    ...bodies(scene),
    ...useLayers(SYSTEM_LAYERS, layers, scene, outcomeHidden),
  ];

  const said = (speed: number): string =>
    formatWithUnit(speed, 'speed', settled);
  const { velocity, end, hasWall, friction, members } = settled;
  const description = sentences(
    velocity.a === 0
      ? 'A and B are at rest, with a compressed spring between them.'
      : `A moves at ${said(velocity.a)} towards B, which is at rest.`,
    hasWall && 'There is a wall beyond B.',
    Boolean(friction) && 'The track is rough.',
    layers.includes('boundary') && `The system is ${nameOfSystem(members)}.`,
    !outcomeHidden &&
      `At the end, A moves at ${said(end.velocity.a)} and B at ${said(end.velocity.b)}.`,
  );
  return <Plot {...{ frame, marks, description }} />;
}

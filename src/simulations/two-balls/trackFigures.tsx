import {
  FORCE_LAYERS,
  ForceGraph,
} from '../../components/figures/two-balls/graphs/ForceGraph.tsx';
import { EnergyBars } from '../../components/figures/two-balls/totals/EnergyBars.tsx';
import { MomentumBars } from '../../components/figures/two-balls/totals/MomentumBars.tsx';
import type { TrackBarsProps } from '../../components/figures/two-balls/totals/useBarExtent.ts';
import {
  SNAPSHOT_LAYERS,
  Snapshots,
} from '../../components/figures/two-balls/track/Snapshots.tsx';
import {
  Track,
  TRACK_LAYERS,
} from '../../components/figures/two-balls/track/Track.tsx';
import { hasChanged } from '../../components/figures/two-balls/track/velocities.ts';
import {
  VELOCITY_LAYERS,
  VelocityGraph,
} from '../../components/figures/two-balls/track/VelocityGraph.tsx';
import { sized } from '../../components/figures/two-balls/twoBallProps.ts';
import { cacheByObject } from '../../physics/cache.ts';
import type { Encounter } from '../../physics/encounter.ts';
import { withTrialOutcome } from '../../physics/motion.ts';
import { defineFigure, editorAt } from '../../player/figureDefinition.ts';
import type { TrackFigureName } from './needsOnlyTrack.ts';
import { trialOf, type TwoBallValues } from './parameters.ts';
import {
  commonProps,
  trackModelOf,
  type TwoBallFigures,
  type TwoBallStage,
} from './stage.ts';
import { THING_OPTIONS, thingsOf } from './things.ts';

const withTrial = cacheByObject((encounter: Encounter) =>
  // A lesson's setup is all of its values.
  withTrialOutcome(encounter, (encounter.setup as TwoBallValues).trialA),
);

function trackProps(
  stage: TwoBallStage,
): TrackBarsProps & { isTrial: boolean } {
  const { step, time, outcomeHidden } = stage;
  const model = trackModelOf(step);
  const isTrial =
    model === 'rigid' && step.figures.track?.includes('trial') === true;
  return {
    ...commonProps(stage),
    ...(isTrial && {
      encounter: sized(withTrial(stage.model), outcomeHidden),
      settled: sized(withTrial(stage.settled), outcomeHidden),
    }),
    ...{ time, model, isTrial },
  };
}

/** The figures of two balls on a line. */
export const TRACK_FIGURES: Record<TrackFigureName, TwoBallFigures[string]> = {
  track: defineFigure({
    row: 'track',
    layers: TRACK_LAYERS,
    options: ['masses', 'trial', ...THING_OPTIONS],
    setup: [
      'bodies',
      'velocities',
      'positive',
      'boundary',
      'spring',
      'forces',
      'masses',
      'trial',
      ...THING_OPTIONS,
    ],
    Figure({ layers, options, ...stage }) {
      const props = trackProps(stage);
      // After the collision, the handles stand at the start.
      const editor = editorAt(stage, hasChanged(props) ? -1 : stage.time);
      return (
        <Track
          {...props}
          {...{ layers, editor }}
          until={stage.until}
          showMasses={options.masses}
          things={thingsOf(stage.step)}
        />
      );
    },
  }),
  snapshots: defineFigure({
    row: 'strip',
    layers: SNAPSHOT_LAYERS,
    options: ['after', 'trial', 'unknown', ...THING_OPTIONS],
    setup: ['bodies', 'unknown', ...THING_OPTIONS],
    Figure({ layers, options: { after, trial, unknown }, ...stage }) {
      const shown = after ? 'after' : trial ? trialOf(stage.values) : undefined;
      const awaited =
        stage.outcomeHidden && stage.step.question?.reveal?.snapshots?.length;
      return (
        <Snapshots
          {...commonProps(stage)}
          second={shown ?? (unknown || awaited ? 'unknown' : undefined)}
          showRates={layers.includes('rates')}
          things={thingsOf(stage.step)}
        />
      );
    },
  }),
  momentum: defineFigure({
    row: 'totals',
    Figure: (stage) => <MomentumBars {...trackProps(stage)} />,
  }),
  energy: defineFigure({
    row: 'totals',
    options: ['parts', 'stored', 'lost'],
    setup: ['parts', 'stored', 'lost'],
    Figure: ({ options: { parts, stored, lost }, ...stage }) => (
      <EnergyBars
        {...trackProps(stage)}
        byMotion={parts}
        showStored={stored}
        showLost={lost}
      />
    ),
  }),
  velocityGraph: defineFigure({
    row: 'graph',
    layers: VELOCITY_LAYERS,
    Figure: ({ layers, ...stage }) => (
      <VelocityGraph
        {...commonProps(stage)}
        layers={layers}
        time={stage.time}
      />
    ),
  }),
  force: defineFigure({
    row: 'graph',
    layers: FORCE_LAYERS,
    Figure: ({ layers, ...stage }) => (
      <ForceGraph {...commonProps(stage)} layers={layers} time={stage.time} />
    ),
  }),
};

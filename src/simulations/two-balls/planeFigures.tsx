import { SIDES } from '../../components/figures/sides.ts';
import {
  Overlap,
  OVERLAP_LAYERS,
} from '../../components/figures/two-balls/overlap/Overlap.tsx';
import { Plane } from '../../components/figures/two-balls/plane/Plane.tsx';
import { PLANE_LAYERS } from '../../components/figures/two-balls/plane/planeLayers.ts';
import { MOMENTA_LAYERS } from '../../components/figures/two-balls/momenta/chains.ts';
import { Momenta } from '../../components/figures/two-balls/momenta/Momenta.tsx';
import { TABLE_LAYERS } from '../../components/figures/two-balls/table/layers.ts';
import { Table } from '../../components/figures/two-balls/table/Table.tsx';
import { TotalsTable } from '../../components/figures/two-balls/totals/TotalsTable.tsx';
import { SpringStrip } from '../../components/figures/two-balls/track/SpringStrip.tsx';
import { defineFigure, editorAt } from '../../player/figureDefinition.ts';
import { shownFigures } from '../../store/stepValues.ts';
import { findsOn, huntedLaw } from './hunts.ts';
import {
  commonProps,
  type TwoBallFigures,
  type TwoBallStage,
} from './stage.ts';

/** An answer can be shown without a guess, as it is in the presenter. */
function withoutAbsentGuess<Layer>(
  layers: Layer[],
  { hasGuess }: TwoBallStage,
): Layer[] {
  const isAbsent = (layer: Layer): boolean => layer === 'guess' && !hasGuess;
  return layers.some(isAbsent)
    ? layers.filter((layer) => !isAbsent(layer))
    : layers;
}

/** The figures of two balls in the plane, and the graphs of their velocities. */
export const PLANE_FIGURES: TwoBallFigures = {
  table: defineFigure({
    row: 'main',
    layers: TABLE_LAYERS,
    setup: [
      'pocket',
      'contact',
      'pathsIn',
      'centres',
      'normalLine',
      'tangentLine',
      'balls',
      'positions',
      'normalAngle',
      'angleToNormal',
      'between',
      'normalLegs',
      'tangentLegs',
      'normal',
      'tangent',
      'handles',
      'shadows',
      'normalParts',
      'tangentParts',
      'formerNormalParts',
      'velocities',
      'balancePoint',
      'placeB',
      'givenVelocities',
      'velocityOfA',
      'scaledToOne',
    ],
    Figure({ layers, ...stage }) {
      const { step, time, until, offered, values } = stage;
      return (
        <Table
          {...commonProps(stage)}
          trials={values}
          turn={values.turn}
          ride={values.ride}
          {...(step.play && {
            run: { time, until },
            editor: editorAt(stage, -1),
          })}
          layers={withoutAbsentGuess(layers, stage)}
          draggable={SIDES.filter(({ x }) => x in offered).map(
            ({ side }) => side,
          )}
        />
      );
    },
  }),
  momenta: defineFigure({
    row: 'main',
    layers: MOMENTA_LAYERS,
    setup: ['before'],
    Figure: ({ layers, ...stage }) => (
      <Momenta {...commonProps(stage)} layers={layers} />
    ),
  }),
  ledger: defineFigure({
    row: 'totals',
    options: ['shortcut'],
    Figure: ({ options, ...stage }) => (
      <TotalsTable {...commonProps(stage)} showShortcut={options.shortcut} />
    ),
  }),
  overlap: defineFigure({
    row: 'main',
    layers: OVERLAP_LAYERS,
    setup: ['balls', 'depth', 'balancePoint'],
    Figure: ({ layers, ...stage }) => (
      <Overlap {...commonProps(stage)} layers={layers} />
    ),
  }),
  spring: defineFigure({
    row: 'band',
    Figure: (stage) => (
      <SpringStrip
        {...commonProps(stage)}
        time={stage.time}
        until={stage.until}
      />
    ),
  }),
  plane: defineFigure({
    row: 'main',
    layers: PLANE_LAYERS,
    options: [
      'totals',
      'plainName',
      'normalAxes',
      'huntMomentum',
      'huntEnergy',
    ],
    setup: [
      'grid',
      'field',
      'quarters',
      'readings',
      'slope',
      'circle',
      'approach',
      'sides',
      'diagonal',
      'ellipse',
      'crossings',
      'formerLine',
      'line',
      'before',
      'totals',
      'plainName',
      'normalAxes',
    ],
    Figure({ layers, options, ...stage }) {
      const { model, values, finds, onFind, step, outcomeHidden } = stage;
      const shown = withoutAbsentGuess(layers, stage);
      const law = huntedLaw({ figures: shownFigures(step, !outcomeHidden) });
      return (
        <Plane
          {...commonProps(stage)}
          layers={shown}
          former={stage.opening}
          time={stage.time}
          trials={values}
          settledTrials={stage.settledValues}
          hunt={law && { law, finds: findsOn(law, model, finds), onFind }}
          stretch={values.stretch}
          showTotals={options.totals}
          plainName={options.plainName}
          normalAxes={options.normalAxes}
        />
      );
    },
  }),
};

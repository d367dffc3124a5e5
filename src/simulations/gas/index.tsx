import { Gas, GAS_LAYERS } from '../../components/figures/gas/Gas.tsx';
import type { GasProps } from '../../components/figures/gas/gasProps.ts';
import { ReversalGraph } from '../../components/figures/gas/ReversalGraph.tsx';
import { SharingGraph } from '../../components/figures/gas/SharingGraph.tsx';
import {
  SPEEDS_LAYERS,
  SpeedsGraph,
} from '../../components/figures/gas/SpeedsGraph.tsx';
import { DisplacementGraph } from '../../components/figures/gas/DisplacementGraph.tsx';
import { useIsSaved } from '../../components/plot/palette.ts';
import { MOST_LAB_BALLS } from '../../formats/checkedScene.ts';
import { sentences } from '../../formats/sentences.ts';
import { cacheByObject } from '../../physics/cache.ts';
import { gasAfter, type GasFrame } from '../../physics/gas/gasRun.ts';
import {
  DISC,
  FAVOURED,
  gasOf,
  smallGasScene,
  type GasSetup,
} from '../../physics/gas/gasScene.ts';
import {
  equalShare,
  grainSpeed,
  hitsPerRelaxation,
} from '../../physics/gas/theory.ts';
import { defineFigure, type Stage } from '../../player/figureDefinition.ts';
import { defineSimulation, quantity } from '../../player/simulation.ts';
import { MOMENTS } from '../../store/lessonSelectors.ts';
import { GasPlayback } from './GasPlayback.tsx';
import { LiveGas } from './LiveGas.tsx';
import { GAS_PARAMETERS, type GasValues } from './parameters.ts';
import { settledGas } from './settledGas.ts';
import { useGas } from './useGas.ts';

type GasStage = Stage<GasValues, GasSetup>;

const startOf = cacheByObject((setup: GasSetup) => gasAfter(setup, 0));

/** The gas as it runs, unless it is held at its start. */
function useMoment(
  { model, until }: GasStage,
  part: 'frame' | 'sample',
): GasFrame | undefined {
  const running = useGas((view) => view[part]);
  return until === MOMENTS.start ? startOf(model) : running;
}

/** The latest measurements, with the gas that they were made on. */
function useSample(stage: GasStage): GasProps {
  const sample = useMoment(stage, 'sample');
  return { size: stage.size, setup: sample?.setup ?? stage.model, sample };
}

export default defineSimulation<GasValues, GasSetup>({
  parameters: GAS_PARAMETERS,
  model: gasOf,
  quantities: {
    discMass: quantity('mass', () => DISC.mass, 'a'),
    favoured: quantity('count', () => FAVOURED),
    equalShare: quantity('energy', equalShare, 'energy'),
    grainSpeed: quantity('speed', grainSpeed, 'b'),
    hitsPerSwerve: quantity('count', (gas) =>
      Math.round(hitsPerRelaxation(gas)),
    ),
    offCurve: quantity(
      'percent',
      (gas) => 100 * settledGas(gas).speeds.offCurve,
    ),
    fullestBin: quantity(
      'percent',
      (gas) => 100 * Math.max(...settledGas(gas).speeds.shares),
    ),
    grainShare: quantity('ratio', (gas) => {
      const { grain = 0, disc = 1 } = settledGas(gas).grains?.mean ?? {};
      return grain / disc;
    }),
    home: quantity(
      'percent',
      (gas) => 100 * (settledGas(gas).homing?.home ?? 0),
    ),
  },
  clocks: {
    gas: {
      contactTime: () => -1,
      long: true,
      Controls: GasPlayback,
    },
  },
  figures: {
    gas: defineFigure({
      row: 'main',
      layers: GAS_LAYERS,
      options: ['shaded'],
      setup: ['letter', 'shaded'],
      Figure: function GasOnStage({ layers, options, ...stage }) {
        const gas = useMoment(stage, 'frame');
        const sample = useMoment(stage, 'sample');
        const [Box, discs] = useIsSaved()
          ? ([Gas, 'drawn'] as const)
          : ([LiveGas, 'behind'] as const);
        return (
          <Box
            {...{ gas, sample, layers }}
            size={stage.size}
            setup={gas?.setup ?? stage.model}
            discs={stage.values.gasHidden ? 'hidden' : discs}
            shadeBySpeed={options.shaded}
            outcomeHidden={stage.outcomeHidden}
          />
        );
      },
    }),
    speeds: defineFigure({
      row: 'graph',
      layers: SPEEDS_LAYERS,

      Figure: function SpeedsOnStage({ layers, ...stage }) {
        return (
          <SpeedsGraph
            {...useSample(stage)}
            layers={layers}
            outcomeHidden={stage.outcomeHidden}
          />
        );
      },
    }),
    sharing: defineFigure({
      row: 'graph',
      options: ['energies'],

      Figure: function SharingOnStage({ options, ...stage }) {
        return <SharingGraph {...useSample(stage)} blank={!options.energies} />;
      },
    }),
    wander: defineFigure({
      row: 'tallGraph',
      Figure: function DisplacementOnStage(stage) {
        return <DisplacementGraph {...useSample(stage)} />;
      },
    }),
    homing: defineFigure({
      row: 'graph',
      Figure: function ReversalOnStage(stage) {
        return <ReversalGraph {...useSample(stage)} />;
      },
    }),
  },
  toLab: (gas) => ({
    scene: smallGasScene(gasOf(gas), MOST_LAB_BALLS),
    notes: sentences(
      gas.discs + gas.grains > MOST_LAB_BALLS &&
        `The Lab takes ${MOST_LAB_BALLS} balls, so this gas is smaller.`,
    ),
  }),
});

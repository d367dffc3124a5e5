import { Balance } from '../../components/figures/two-balls/balance/Balance.tsx';
import { BALANCE_LAYERS } from '../../components/figures/two-balls/balance/balanceLayers.ts';
import { Flashes } from '../../components/figures/two-balls/balance/Flashes.tsx';
import { FLASH_LAYERS } from '../../components/figures/two-balls/balance/flashLayers.ts';
import { CURVE_LAYERS } from '../../components/figures/two-balls/loss/curveLayers.ts';
import { EnergyCurve } from '../../components/figures/two-balls/loss/EnergyCurve.tsx';
import { DIFFERENCE_LAYERS } from '../../components/figures/two-balls/loss/differenceLayers.ts';
import { Differences } from '../../components/figures/two-balls/loss/Differences.tsx';
import { defineFigure } from '../../player/figureDefinition.ts';
import { commonProps, type TwoBallFigures } from './stage.ts';

/** The figures of the centre of mass, and of the motion relative to it. */
export const CENTRE_FIGURES: TwoBallFigures = {
  balance: defineFigure({
    row: 'main',
    layers: BALANCE_LAYERS,
    setup: ['rod'],
    Figure: ({ layers, ...stage }) => (
      <Balance
        {...commonProps(stage)}
        layers={layers}
        pivot={stage.values.pivot}
      />
    ),
  }),
  flashes: defineFigure({
    row: 'main',
    layers: FLASH_LAYERS,
    setup: ['paths', 'balls', 'centre', 'rods', 'momenta'],
    Figure: ({ layers, ...stage }) => (
      <Flashes
        {...commonProps(stage)}
        layers={layers}
        time={stage.time}
        ride={stage.values.ride}
      />
    ),
  }),
  differences: defineFigure({
    row: 'graph',
    layers: DIFFERENCE_LAYERS,
    setup: ['before', 'approach'],
    Figure: ({ layers, ...stage }) => (
      <Differences {...commonProps(stage)} layers={layers} />
    ),
  }),
  energyCurve: defineFigure({
    row: 'main',
    layers: CURVE_LAYERS,

    Figure: ({ layers, ...stage }) => (
      <EnergyCurve {...commonProps(stage)} layers={layers} />
    ),
  }),
};

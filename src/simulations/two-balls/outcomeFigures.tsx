import { Observer } from '../../components/figures/two-balls/frames/Observer.tsx';
import { Rulers } from '../../components/figures/two-balls/frames/Rulers.tsx';
import {
  RATIO_LAYERS,
  RatioGraph,
} from '../../components/figures/two-balls/graphs/RatioGraph.tsx';
import {
  SHARE_LAYERS,
  ShareGraph,
} from '../../components/figures/two-balls/graphs/ShareGraph.tsx';
import {
  OUTCOME_LAYERS,
  Outcomes,
} from '../../components/figures/two-balls/outcomes/Outcomes.tsx';
import { defineFigure } from '../../player/figureDefinition.ts';
import { commonProps, type TwoBallFigures } from './stage.ts';

/** The figures of what would happen with other masses, at another contact, or in another frame. */
export const OUTCOME_FIGURES: TwoBallFigures = {
  outcomes: defineFigure({
    row: 'main',
    layers: OUTCOME_LAYERS,
    options: ['cmFrame'],
    setup: ['cmFrame'],
    Figure: ({ layers, options, ...stage }) => (
      <Outcomes
        {...commonProps(stage)}
        layers={layers}
        inCmFrame={options.cmFrame}
      />
    ),
  }),
  ratio: defineFigure({
    row: 'main',
    layers: RATIO_LAYERS,
    setup: ['tenfold', 'before'],
    Figure: ({ layers, ...stage }) => (
      <RatioGraph {...commonProps(stage)} layers={layers} />
    ),
  }),
  share: defineFigure({
    row: 'main',
    layers: SHARE_LAYERS,
    Figure: ({ layers, ...stage }) => (
      <ShareGraph {...commonProps(stage)} layers={layers} />
    ),
  }),
  observer: defineFigure({
    row: 'strip',
    Figure: (stage) => (
      <Observer
        {...commonProps(stage)}
        follow={stage.values.follow}
        time={stage.time}
      />
    ),
  }),
  rulers: defineFigure({
    row: 'totals',
    Figure: (stage) => (
      <Rulers {...commonProps(stage)} follow={stage.values.follow} />
    ),
  }),
};

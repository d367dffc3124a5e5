import type { ReactNode } from 'react';
import { plural } from '../../../formats/count.ts';
import { sentences } from '../../../formats/sentences.ts';
import type { GasFrame } from '../../../physics/gas/gasRun.ts';
import { boxOf, type GasSetup } from '../../../physics/gas/gasScene.ts';
import { ORIGIN, vec } from '../../../physics/vec.ts';
import { Plot } from '../../plot/Plot.tsx';
import { useLayers } from '../../plot/useLayers.ts';
import { fitView, frameOf, type Frame, type Size } from '../../plot/view.ts';
import { caption, reading } from '../commonMarks.ts';
import {
  blows,
  discMarks,
  displacement,
  grains,
  letter,
  picked,
  trail,
  walls,
} from './gasMarks.ts';
import type { GasProps } from './gasProps.ts';

export const GAS_LAYERS = {
  walls,
  letter,
  trail,
  displacement,
  grains,
  blows,
  picked,
};

export interface GasFigureProps extends GasProps {
  /** The moment on show. */
  gas?: GasFrame;
  layers: readonly (keyof typeof GAS_LAYERS)[];
  /** Whether the discs are hidden, drawn here, or painted on a canvas behind. */
  discs: 'hidden' | 'drawn' | 'behind';
  /** Draws a faster disc in a stronger colour. */
  shadeBySpeed?: boolean;
  outcomeHidden?: boolean;
}

/** Pixels above the box, for the two counts. */
const HEADROOM = 22;

export function gasFrameFor(setup: GasSetup, size: Size): Frame {
  const { width, height } = boxOf(setup);
  const below = { ...size, height: size.height - HEADROOM };
  const view = fitView([ORIGIN, vec(width, height)], below, {
    margin: vec(9, 9),
  });
  return frameOf(
    { ...view, centreY: view.centreY + HEADROOM / 2 / view.scaleY },
    size,
  );
}

function describe({ setup, discs, gas, layers }: GasFigureProps): string {
  return sentences(
    plural(setup.discs, 'A box holds # disc.', 'A box holds # discs.'),
    discs === 'hidden' && 'The discs are hidden.',
    setup.grains > 0 &&
      plural(
        setup.grains,
        'It also holds # large grain.',
        'It also holds # large grains.',
      ),
    layers.includes('displacement') &&
      'An arrow goes from the start of the grain’s path to its end.',
    setup.turnAfter > 0 && 'Some discs are coloured to form the letter π.',
    gas?.caught && 'The gas has stopped at a collision between two of them.',
  );
}

/** A box of many discs. */
export function Gas(props: GasFigureProps): ReactNode {
  const { size, setup, gas, sample, layers, outcomeHidden } = props;
  const frame = gasFrameFor(setup, size);
  const count = layers.includes('blows')
    ? plural(
        sample?.grains?.hits ?? 0,
        '# collision with the grain',
        '# collisions with the grain',
      )
    : plural(sample?.collisions ?? 0, '# collision', '# collisions');
  const marks = [
    caption(frame, plural(setup.discs, '# disc', '# discs')),
    reading(frame, count),
    ...(gas && props.discs === 'drawn'
      ? discMarks(gas, props.shadeBySpeed)
      : []),
    ...useLayers(
      GAS_LAYERS,
      ['walls', 'grains', 'picked', ...layers],
      { gas, frame, box: boxOf(setup) },
      outcomeHidden,
    ),
  ];
  return <Plot {...{ frame, marks }} description={describe(props)} />;
}

import type { ReactNode } from 'react';
import { trackAt } from '../../../../physics/motion.ts';
import { Bars, barsByBall } from '../../Bars.tsx';
import {
  landmarkStates,
  useBarExtent,
  type TrackBarsProps,
} from './useBarExtent.ts';

export function MomentumBars(props: TrackBarsProps): ReactNode {
  const { size, encounter, outcomeHidden, time, model } = props;
  const extent = useBarExtent(props, ({ momentum }) => [
    momentum.a,
    momentum.total,
  ]);
  return (
    <Bars
      title="Momentum"
      measure="momentum"
      bars={barsByBall(trackAt(encounter, time, model).momentum, 'momentum')}
      mark={encounter.before.momentum.total}
      landmarks={landmarkStates(props).flatMap(({ momentum }) =>
        Object.values(momentum),
      )}
      model={encounter}
      {...{ size, extent, outcomeHidden }}
    />
  );
}

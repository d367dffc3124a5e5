import type { ReactNode } from 'react';
import { energyLost } from '../../../physics/energyLoss.ts';
import { show } from '../../../store/readings.ts';
import { checkLayers, type FigureProps } from '../figure.ts';
import { Bars, type Bar } from './Bars.tsx';
import { useTrackReading } from './useTrackReading.ts';

/** Each ball's kinetic energy, their total, and what the spring is holding. */
export default function EnergyBars({ layers }: FigureProps): ReactNode {
  checkLayers(layers, ['stored', 'lost']);
  const { encounter, now, secret, extent } = useTrackReading(({ energy }) => [
    energy.total,
  ]);
  const { a, b, total } = now.energy;
  const mark = encounter.before.energy.total;
  const shown = (value: number): string => show(value, 'energy', encounter);

  const bars: Bar[] = [
    { name: 'A', term: 'a', from: 0, to: a, shown: shown(a) },
    { name: 'B', term: 'b', from: a, to: total, shown: shown(b) },
    { name: 'total', term: 'energy', from: 0, to: total, shown: shown(total) },
  ];
  if (layers.includes('stored')) {
    const stored = shown(now.storedEnergy);
    bars.push({
      name: 'spring',
      term: 'impulse',
      from: total,
      to: mark,
      shown: stored,
    });
  }
  if (layers.includes('lost')) {
    const lost =
      now.energy === encounter.after.energy ? energyLost(encounter) : 0;
    const name = lost < 0 ? 'added' : 'lost';
    bars.push({
      name,
      term: 'impulse',
      from: total,
      to: mark,
      shown: shown(Math.abs(lost)),
    });
  }
  return (
    <Bars
      title="Kinetic energy"
      unit="J"
      term="energy"
      {...{ extent, mark, bars, secret }}
    />
  );
}

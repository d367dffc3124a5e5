import type { GasFrame } from '../../../physics/gas/gasRun.ts';
import type { GasSetup } from '../../../physics/setup.ts';
import { useGas } from '../../../store/gas/useGas.ts';
import { useScene } from '../../../store/sceneContext.ts';

/** The latest measurements, with the numbers of the gas that they were made on. */
export function useSample(): { sample?: GasFrame; setup: GasSetup } {
  const sample = useGas((view) => view.sample);
  const wanted = useScene((state) => state.setup);
  return { sample, setup: sample?.setup ?? wanted };
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

import { range } from 'd3-array';
import type { GasFrame } from '../../../physics/gas/gasRun.ts';
import { BINS } from '../../../physics/gas/speeds.ts';
import type { Swarm, Tone } from './paintDiscs.ts';

/** The faster a disc, the stronger its colour, here and in the histogram. */
export function strengthOf(bin: number): number {
  return Math.min(1, 0.28 + (1.6 * bin) / BINS);
}

function toneOf(colour: string, opacity: number): Tone {
  const [red = 0, green = 0, blue = 0] = (colour.match(/[\d.]+/g) ?? []).map(
    Number,
  );
  return { red, green, blue, opacity };
}

/** The canvas's style sheet gives it A's colour, and B's for a border. */
export function tonesFor(
  canvas: HTMLCanvasElement,
  gas: GasFrame,
  bySpeed: boolean,
): Pick<Swarm, 'tones' | 'toneOf'> {
  const { color: a, borderTopColor: b } = getComputedStyle(canvas);
  if (gas.homing)
    return {
      tones: [toneOf(a, 0.3), toneOf(b, 1)],
      toneOf: gas.homing.painted,
    };
  if (bySpeed)
    return {
      tones: range(BINS).map((bin) => toneOf(a, strengthOf(bin))),
      toneOf: gas.bins,
    };
  return { tones: [toneOf(a, gas.grains || gas.caught ? 0.45 : 0.72)] };
}

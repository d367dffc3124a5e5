import { range } from 'd3-array';
import {
  RECENT_HIT_SECONDS,
  type GasFrame,
} from '../../../physics/gas/gasRun.ts';
import { DISC, grainRadius } from '../../../physics/gas/gasScene.ts';
import { letterOutline } from '../../../physics/gas/reversal.ts';
import {
  along,
  length,
  mix,
  ORIGIN,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import type { Box } from '../../../physics/world/scene.ts';
import type { Mark } from '../../plot/marks.ts';
import {
  arrowMark,
  discMark,
  dotMark,
  labelMark,
  lineMark,
  manyDiscs,
} from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { rectangle } from '../diagramMarks.ts';
import { SIDES } from '../sides.ts';
import { discTones } from './discTones.ts';

export interface GasScene {
  gas: GasFrame | undefined;
  box: Box;
  frame: Frame;
}

function placeOf({ positions }: GasFrame, body: number): Vec {
  return vec(positions[2 * body] ?? 0, positions[2 * body + 1] ?? 0);
}

export function walls({ box: { width, height } }: GasScene): Mark[] {
  return [lineMark('box', 'guide', rectangle(ORIGIN, vec(width, height)))];
}

/** Every disc, as one shape for each tone. That is too slow to animate. */
export function discMarks(gas: GasFrame, bySpeed?: boolean): Mark[] {
  const { tones, toneOf } = discTones(gas, bySpeed);
  const bodies = range(gas.setup.grains, gas.positions.length / 2);
  return tones.flatMap((tone, index): Mark[] => {
    const centres = bodies
      .filter((body) => (toneOf?.[body] ?? 0) === index)
      .map((body) => placeOf(gas, body));
    return manyDiscs(centres, {
      id: `discs-${index}`,
      ...tone,
      radius: DISC.radius,
      filled: true,
    });
  });
}

export function grains({ gas }: GasScene): Mark[] {
  if (!gas) return [];
  const centres = range(gas.setup.grains).map((grain) => placeOf(gas, grain));
  const radius = grainRadius(gas.setup);
  return manyDiscs(centres, { id: 'all', term: 'b', radius, clear: true });
}

export function trail({ gas }: GasScene): Mark[] {
  if (!gas?.grains) return [];
  const now = placeOf(gas, 0);
  return [
    lineMark('path', 'fine', [...gas.grains.trail, now], 'b'),
    dotMark('now', now, 2.5, 'b'),
  ];
}

/** From the start of the first grain's trail to where the grain is now. */
export function displacement({ gas }: GasScene): Mark[] {
  const from = gas?.grains?.trail[0];
  if (!gas || !from) return [];
  const to = placeOf(gas, 0);
  return [
    arrowMark('arrow', 'medium', from, to, 'trial'),
    { ...dotMark('start', from, 4, 'trial'), shape: 'before' },
    labelMark('start-name', from, {
      toward: subtract(from, to),
      gap: 12,
      text: 'start',
    }),
  ];
}

/** A fading arrow on the grain's rim for each recent collision, in proportion to its impulse. */
export function blows({ gas, frame }: GasScene): Mark[] {
  if (!gas?.grains) return [];
  const centre = placeOf(gas, 0);
  const usual = 2 * DISC.mass * gas.setup.discSpeed;
  return gas.grains.blows.map(({ time, normal, impulse }): Mark => {
    const to = along(centre, normal, grainRadius(gas.setup));
    const reach = (26 * impulse) / usual / frame.view.scaleX;
    return {
      kind: 'arrow',
      id: String(time),
      term: 'impulse',
      stroke: 'thin',
      opacity: Math.max(0, 1 - (gas.time - time) / RECENT_HIT_SECONDS),
      from: along(to, normal, reach),
      to,
    };
  });
}

export function letter({ box }: GasScene): Mark[] {
  return [lineMark('outline', 'dashed', letterOutline(box))];
}

/** Arrows are this long, in pixels, at the starting speed. */
const USUAL_ARROW = 48;

/** The disc that is being watched, or the pair that has been caught. */
export function picked({ gas, frame }: GasScene): Mark[] {
  if (!gas) return [];
  const pixel = 1 / frame.view.scaleX;
  const ring = (at: Vec, radius: number): Mark => ({
    ...discMark('ring', at, radius + 7 * pixel, 'trial'),
    clear: true,
  });
  if (gas.watched !== undefined) {
    const isGrain = gas.watched < gas.setup.grains;
    return [
      ring(
        placeOf(gas, gas.watched),
        isGrain ? grainRadius(gas.setup) : DISC.radius,
      ),
    ];
  }

  const { caught } = gas;
  if (!caught) return [];
  const middle = mix(caught[0].position, caught[1].position, 0.5);
  return SIDES.flatMap(({ side, index, letter }): Mark[] => {
    const { position: at, velocity, radius } = caught[index];
    const outward = subtract(at, middle);
    const arrow = scale(velocity, (USUAL_ARROW * pixel) / gas.setup.discSpeed);
    const shown = Math.max(radius, 3 * pixel);
    return [
      { ...discMark(side, at, shown, side), filled: shown < 7 * pixel },
      arrowMark(`velocity-${side}`, 'medium', at, along(at, arrow, 1), side),
      labelMark(`letter-${side}`, along(at, outward, shown / length(outward)), {
        term: side,
        toward: outward,
        text: letter,
        face: 'strong',
      }),
    ];
  });
}

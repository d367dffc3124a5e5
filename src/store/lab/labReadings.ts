import { ballName } from '../../formats/ballName.ts';
import { formatCount, formatNumber } from '../../formats/formatNumber.ts';
import { withUnit } from '../../formats/units.ts';
import type { Scales } from '../../physics/lab/crowd.ts';
import type { LoggedHit, Recording } from '../../physics/lab/recording.ts';
import type { Vec } from '../../physics/vec.ts';
import type { Explained } from '../explained.ts';

const UNITS = {
  length: 'm',
  speed: 'm/s',
  momentum: 'kg·m/s',
  energy: 'J',
  seconds: 's',
};

type Kind = keyof typeof UNITS;

/** A number without its unit. Dust is judged against the scene's own numbers. */
export function bare(
  value: number,
  kind: Kind,
  scales: Scales,
  figures = 3,
): string {
  const scale =
    kind === 'energy' ? 1e-12 * scales.momentum * scales.speed : scales[kind];
  return formatNumber(value, { figures, decimals: 0, scale });
}

export function measure(
  value: number | Vec,
  kind: Kind,
  scales: Scales,
): string {
  const text =
    typeof value === 'number'
      ? bare(value, kind, scales)
      : `(${bare(value.x, kind, scales)}, ${bare(value.y, kind, scales)})`;
  return withUnit(text, UNITS[kind]);
}

/** A clock with a steady number of digits: hundredths of a second of playback. */
export function clock(time: number, rate: number): string {
  const places = 2 - Math.floor(Math.log10(rate));
  const plain = places >= 0 && places <= 5 && time < 1e6;
  return withUnit(
    plain ? time.toFixed(places) : formatNumber(time, { decimals: 2 }),
    's',
  );
}

/** The first two balls have the lessons' colours. */
export function termOf(index: number): string {
  return ['a', 'b'][index] ?? 'trial';
}

export function titleOf(hit: LoggedHit): string {
  return `Collision ${formatCount(hit.index + 1)}: ${partiesTo(hit)}`;
}

export function partiesTo({ a, b }: LoggedHit): string {
  return `${ballName(a)} and ${b === 'wall' ? 'a wall' : ballName(b)}`;
}

/** The lessons' figures take a fixed ball as B only. */
export function explanationOf(recording: Recording, hit: LoggedHit): Explained {
  const [first, second] = recording.ballsIn(hit, 'before');
  const names = [hit.a, hit.b].map((party) =>
    party === 'wall' ? 'the wall' : `ball ${ballName(party)}`,
  );
  const [asA, asB] = first.fixed ? names.reverse() : names;
  const restitution = recording.restitutionOf(hit);
  const guarded =
    hit.b !== 'wall' && restitution !== (recording.scene.restitution ?? 1);
  const roles =
    hit.b === 'wall'
      ? `A wall acts as a ball that cannot be moved, and is drawn here as B.${hit.a === 0 ? '' : ` A stands for ${asA}.`}`
      : asA === 'ball A' && asB === 'ball B'
        ? 'The balls are not drawn to size.'
        : `Here A stands for ${asA}, and B for ${asB}.`;
  return {
    title: titleOf(hit),
    cast: guarded
      ? `${roles} They have met so often in no time that this hit is made elastic, to let the clock go on.`
      : roles,
    balls: first.fixed ? [second, first] : [first, second],
    restitution,
  };
}

import { reducedMass } from '../normalRule.ts';
import {
  areaFractionOf,
  boxOf,
  DISC,
  grainRadius,
  type GasSetup,
} from './gasScene.ts';

// What kinetic theory expects of a gas of hard discs. docs/physics.md has the sources.

/** Each body's equal share of the energy. In a plane, that is kT. */
export function equalShare({ discs, grains, discSpeed }: GasSetup): number {
  return (discs * DISC.mass * discSpeed ** 2) / 2 / (discs + grains);
}

/** A grain's root mean square speed. */
export function grainSpeed(setup: GasSetup): number {
  return Math.sqrt((2 * equalShare(setup)) / setup.grainMass);
}

/** The commonest speed of a disc. */
export function peakSpeed(setup: GasSetup): number {
  return Math.sqrt(equalShare(setup) / DISC.mass);
}

/** The share of the discs for each m/s: Maxwell and Boltzmann's curve in a plane. */
export function speedDensity(setup: GasSetup, speed: number): number {
  const peak = peakSpeed(setup);
  return (speed / peak ** 2) * Math.exp(-((speed / peak) ** 2) / 2);
}

export function shareSlowerThan(setup: GasSetup, speed: number): number {
  return 1 - Math.exp(-((speed / peakSpeed(setup)) ** 2) / 2);
}

/** Enskog's count of the discs that strike one body in a second. */
export function hitRate(setup: GasSetup, body: typeof DISC): number {
  const { width, height } = boxOf(setup);
  const perArea = setup.discs / (width * height);
  const reach = DISC.radius + body.radius;
  const covered = areaFractionOf(setup);
  // Crowding raises the odds of contact, and more so beside a large body.
  const discsCover = perArea * Math.PI * DISC.radius ** 2;
  const odds =
    1 / (1 - covered) +
    ((9 / 8) * discsCover * (body.radius / reach)) / (1 - covered) ** 2;
  const mass = reducedMass({ a: DISC.mass, b: body.mass });
  const meanClosing = Math.sqrt((Math.PI * equalShare(setup)) / (2 * mass));
  return 2 * reach * perArea * odds * meanClosing;
}

/** How many hits it takes to make a grain forget which way it was going. */
export function hitsPerRelaxation({ grainMass }: GasSetup): number {
  return (grainMass + DISC.mass) / (2 * DISC.mass);
}

/** The seconds that those hits take. */
function relaxationTime(setup: GasSetup): number {
  const grain = { mass: setup.grainMass, radius: grainRadius(setup) };
  return hitsPerRelaxation(setup) / hitRate(setup, grain);
}

/** A grain's mean squared displacement, by Ornstein and Fürth's formula. */
export function expectedSquaredDisplacement(
  setup: GasSetup,
  seconds: number,
): number {
  const memory = relaxationTime(setup);
  const spans = seconds / memory;
  return 2 * (grainSpeed(setup) * memory) ** 2 * (spans + Math.expm1(-spans));
}

/** Long enough for a gas's measurements to mean something. */
export function secondsToSettle(setup: GasSetup): number {
  const betweenHits = 1 / hitRate(setup, DISC);
  // A reversed gas stops by itself, well before this.
  if (setup.turnAfter > 0) return 10 * setup.turnAfter * betweenHits;
  return setup.grains > 0 ? 20 : 15 * betweenHits;
}

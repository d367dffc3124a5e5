import { separationSpeed } from '../../physics/encounter.ts';
import {
  relativeEnergy,
  centreOfMassEnergy,
  energyLost,
  relativeToCentre,
} from '../../physics/energyLoss.ts';
import { reducedMass } from '../../physics/normalRule.ts';
import { quantity } from '../../player/simulation.ts';
import { ofEnergy, type Table } from './quantities.ts';

/** What a collision changes, at any coefficient of restitution. */
export const RESTITUTION_QUANTITIES: Table = {
  e: quantity('ratio', (e) => e.setup.restitution),
  kick: quantity(
    'speed',
    (e) => (1 + e.setup.restitution) * e.collision.approachSpeed,
  ),
  impulseOnA: quantity('momentum', (e) => -e.impulse, 'impulse'),
  parting: quantity('speed', separationSpeed),
  sliding: quantity(
    'speed',
    ({ collision: { parts } }) => Math.abs(parts[0].tangent - parts[1].tangent),
    'tangent',
  ),
  wA: quantity('speed', (e) => relativeToCentre(e).a, 'a'),
  wB: quantity('speed', (e) => relativeToCentre(e).b, 'b'),
  reducedMass: quantity('mass', (e) => reducedMass(e.mass)),
  kAtStake: ofEnergy(relativeEnergy),
  kKept: ofEnergy(centreOfMassEnergy),
  kLost: ofEnergy(energyLost),
  kGained: ofEnergy((e) => -energyLost(e)),
};

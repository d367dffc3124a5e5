import {
  allowedCircle,
  degreesRound,
  largestDeflection,
} from '../../physics/allowedCircle.ts';
import { balancePoint } from '../../physics/balance.ts';
import { commonVelocity } from '../../physics/centreOfMass.ts';
import { totalsOf } from '../../physics/encounter.ts';
import { frameFollowingA } from '../../physics/movingFrame.ts';
import { sharesOfPush, shiftOf } from '../../physics/overlap.ts';
import { pocketMiss } from '../../physics/pocket.ts';
import { afterAtRatio } from '../../physics/ratioSweep.ts';
import { shortcutOf } from '../../physics/shortcut.ts';
import { dot, length, subtract } from '../../physics/vec.ts';
import { angleQuantity, quantity } from '../../player/simulation.ts';
import { components, ofEnergy, ofMomentum, type Table } from './quantities.ts';

/** What else could have happened: the shortcut, other contacts, and other frames of reference. */
export const OUTCOME_QUANTITIES: Table = {
  shortcutAt: quantity(
    'speed',
    (e) => dot(shortcutOf(e)[0].velocity, e.collision.tangent),
    'trial',
  ),
  shortcutError: quantity('speed', (e) =>
    length(subtract(shortcutOf(e)[0].velocity, e.collision.after[0].velocity)),
  ),
  kShortcut: ofEnergy((e) => totalsOf(shortcutOf(e)).energy.total),
  pShortcutx: ofMomentum((e) => totalsOf(shortcutOf(e)).momentumX.total),
  px: ofMomentum((e) => totalsOf(e.balls).momentumX.total),

  ...components('u', 'speed', (e) => commonVelocity(e.setup), 'momentum'),
  speedCm: quantity(
    'speed',
    (e) => length(commonVelocity(e.setup)),
    'momentum',
  ),
  circleRadius: quantity('speed', (e) => allowedCircle(e).radius, 'energy'),
  turnInCmFrame: quantity(
    'angle',
    (e) => degreesRound(e, e.collision.after[0].velocity),
    'a',
  ),
  balancePoint: quantity('length', (e) => balancePoint(e.mass), 'momentum'),
  largestDeflection: quantity('angle', largestDeflection, 'a'),
  opening: angleQuantity('speed', ({ collision: { after } }) => [
    after[0].velocity,
    after[1].velocity,
  ]),
  recoilAngle: angleQuantity(
    'speed',
    ({ balls, collision }) => [balls[0].velocity, collision.after[1].velocity],
    'b',
  ),

  vAOffWall: quantity('speed', (e) => afterAtRatio(e, Infinity).a, 'a'),
  vBOffBat: quantity('speed', (e) => afterAtRatio(e, 0).b, 'b'),

  frameVelocity: quantity(
    'speed',
    (e, { follow }) => frameFollowingA(e, follow).velocity,
  ),

  pocketMiss: quantity('length', pocketMiss),
};

/** Pushing overlapping balls apart. */
export const OVERLAP_QUANTITIES: Table = {
  shiftA: quantity('length', (e) => shiftOf(e.setup, 0), 'a'),
  shiftB: quantity('length', (e) => shiftOf(e.setup, 1), 'b'),
  inverseMassA: quantity('plain', (e) => 1 / e.mass.a, 'a'),
  inverseMassB: quantity('plain', (e) => 1 / e.mass.b, 'b'),
  giveA: quantity('plain', (e) => sharesOfPush(e.mass).a, 'a'),
  giveB: quantity('plain', (e) => sharesOfPush(e.mass).b, 'b'),
};

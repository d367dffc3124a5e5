import type { Listing } from '../formats/listing.ts';
import csharp from './listings/Collide.cs?listing';
import python from './listings/collide.py?listing';
import typescript from './listings/collide.ts?listing';

export const LISTINGS: readonly [Listing, ...Listing[]] = [
  typescript,
  python,
  csharp,
];

/** The quantity that each of the listings' variables holds. */
export const WATCHED: Record<string, string> = {
  dx: 'dx',
  dy: 'dy',
  d: 'd',
  size: 'd',
  overlap: 'overlap',
  nx: 'nx',
  ny: 'ny',
  tx: 'tx',
  ty: 'ty',
  wa: 'inverseMassA',
  wb: 'inverseMassB',
  sa: 'giveA',
  sb: 'giveB',
  movea: 'shiftA',
  moveb: 'shiftB',
  an: 'vA',
  at: 'vAt',
  bn: 'vB',
  bt: 'vBt',
  closing: 'approach',
  kick: 'kick',
  an2: 'vA2',
  bn2: 'vB2',
  'a.vx': 'vA2x',
  'a.vy': 'vA2y',
  'b.vx': 'vB2x',
  'b.vy': 'vB2y',
};

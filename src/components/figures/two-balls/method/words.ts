import { indexAt } from '../../../../formats/chapters.ts';
import {
  formatQuantity,
  formatVelocity,
} from '../../../../formats/quantity.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import type { Frame } from '../../../plot/view.ts';
import { caption } from '../../commonMarks.ts';
import { NO_HIT } from '../noHit.ts';
import { isSmall } from './panes.ts';
import { SCRIPT, type ChapterId } from './script.ts';

export function chapterAt(time: number): (typeof SCRIPT)[number] {
  return SCRIPT[indexAt(SCRIPT, time)] ?? SCRIPT[0];
}

/** What is happening, in the top left corner. */
export function captions(
  { outcome }: Encounter,
  frame: Frame,
  time: number,
): Mark[] {
  const { title, note } =
    outcome === 'hit'
      ? chapterAt(time)
      : { title: NO_HIT[outcome].caption, note: undefined };
  const from = isSmall(frame) ? vec(0, 1) : vec(7, 8);
  const heading: Mark = {
    ...caption(frame, title, from),
    term: 'trial',
    face: 'strong',
  };
  if (isSmall(frame) || !note) return [heading];
  return [heading, { ...caption(frame, note, vec(7, 31)), id: 'note' }];
}

/** What a screen reader says of one chapter, once it is complete. */
export function describeMethod(encounter: Encounter, id: ChapterId): string {
  const { outcome, balls, collision } = encounter;
  const both = (pair: typeof balls): string[] =>
    pair.map(({ velocity }) => `${formatVelocity(velocity, encounter)} m/s`);
  const parts = (name: 'normalBefore' | 'normalAfter' | 'tangent'): string[] =>
    collision.parts.map(
      (part) => `${formatQuantity(part[name], 'speed', encounter)} m/s`,
    );
  const direction = (name: 'normal' | 'tangent'): string =>
    `(${formatQuantity(collision[name].x, 'plain')}, ${formatQuantity(collision[name].y, 'plain')})`;

  const [a, b] = both(balls);
  if (outcome !== 'hit')
    return `A moves at ${a} and B at ${b}. ${NO_HIT[outcome].sentence}`;
  const [a2, b2] = both(collision.after);
  const [an, bn] = parts('normalBefore');
  const [an2, bn2] = parts('normalAfter');
  const [at, bt] = parts('tangent');
  return {
    approach: `Two balls approach. A moves at ${a} and B at ${b}.`,
    contact: `The balls touch at one point. A moves at ${a} and B at ${b}.`,
    normal: `The normal passes through both centres. Its unit vector is ${direction('normal')}.`,
    tangent: `The tangent is at a right angle to the normal. Its unit vector is ${direction('tangent')}.`,
    resolve: `Each velocity is resolved. A has ${an} along the normal and ${at} along the tangent. B has ${bn} and ${bt}.`,
    solve: `A graph of the normal components has a momentum line and an energy ellipse. A point moves along the line. A’s component changes from ${an} to ${an2}, and B’s from ${bn} to ${bn2}.`,
    add: `Each new normal component is added to its unchanged tangent component. The sums are ${a2} for A and ${b2} for B.`,
    leave: `Before the collision, A moves at ${a} and B at ${b}. After the collision, A moves at ${a2} and B at ${b2}.`,
  }[id];
}

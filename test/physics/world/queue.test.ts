import { expect, test } from 'vitest';
import { Queue } from '../../../src/physics/world/queue.ts';
import { seededRandom } from '../../../src/physics/world/random.ts';

test.each<[string, (draw: number, step: number) => number]>([
  ['even', (draw) => draw],
  ['often tied', (draw) => Math.floor(3 * draw)],
  ['all zero', () => 0],
  ['sometimes endless', (draw) => (draw < 0.2 ? Infinity : draw)],
  ['of any size', (draw) => 10 ** (24 * draw - 12)],
  ['short and long in spells', (draw, step) => draw * 1e9 ** ((step >> 9) % 2)],
])(
  'the queue gives the soonest disc, and of equals the lowest, when waits are %s',
  (_, wait) => {
    const random = seededRandom(1);
    const times = new Array<number>(40).fill(Infinity);
    const queue = new Queue(times.length);
    const set = (disc: number, time: number) => {
      times[disc] = time;
      queue.times[2 * disc] = time;
      queue.update(disc);
    };
    times.forEach((_, disc) => set(disc, random()));
    for (let step = 0; step < 3000; step++) {
      const now = Math.min(...times);
      const first = times.indexOf(now);
      expect(queue.first()).toBe(first);
      set(first, now + wait(random(), step));
      set(Math.floor(random() * times.length), now + wait(random(), step));
    }
  },
);

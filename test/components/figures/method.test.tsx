import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { setReducedMotion } from '../../device.ts';
import { holdFrames } from '../../holdFrames.ts';
import { seek } from '../../seek.ts';
import { drawing, stepAt } from '../../simulations/drawing.tsx';
import {
  description,
  figure,
  labels,
  mark,
  nudge,
  open,
  press,
  seenWords,
  user,
} from '../../student.tsx';

const STEP = 'normal-and-tangent/whole-method';

// The normal is +y, so the tangent is −x. Along the normal, 1 kg at 5 m/s
// meets 4 kg at rest, and they leave at −3 and 2 m/s.
const NUMBERS = 'ma=1&mb=4&vax=4&vay=5&vbx=-1.5&vby=0&n=90';

const STAGES = [
  'Approach',
  'Contact',
  'Normal',
  'Tangent',
  'Resolve',
  'Solve',
  'Add',
  'Leave',
];

/** The time at which so many stages have been played. */
const after = (stages) => stages / 4 - 1;
const slider = () => screen.getByRole('slider', { name: 'Time' });
const stop = () => slider().getAttribute('aria-valuetext');
const written = () =>
  [...document.querySelectorAll('[data-written=true]')].map(seenWords);

/** Where a disc or a dot is: its path starts at its left edge. */
function centreOf(id) {
  const path = mark('method', id).getAttribute('d');
  const [x, y, radius] = path.match(/-?[\d.]+/g).map(Number);
  return { x: x + radius, y };
}

describe('the figure', () => {
  test('resolves, solves and adds with the student’s numbers', async () => {
    await open(`${STEP}?${NUMBERS}`);
    seek(after(5));
    expect(description('method')).toContain(
      'A has 5.0 m/s along the normal and −4.0 m/s along the tangent',
    );
    seek(after(6));
    expect(description('method')).toContain(
      'A’s component changes from 5.0 m/s to −3.0 m/s, and B’s from 0 m/s to 2.0 m/s',
    );
    seek(after(7));
    expect(description('method')).toContain(
      '(4.0, −3.0) m/s for A and (−1.5, 2.0) m/s for B',
    );
  });

  test('conserves momentum while the point crosses', async () => {
    await open(`${STEP}?${NUMBERS}`);
    const reading = (side) =>
      Number.parseFloat(
        figure('method')
          .querySelector(`[data-label$="${side}-reading"]`)
          .textContent.replace('−', '-'),
      );
    const seen = [5.6, 5.72, 5.76, 5.8, 6].map((stages) => {
      seek(after(stages));
      expect(Math.abs(reading('a') + 4 * reading('b') - 5)).toBeLessThan(0.26);
      return reading('a');
    });
    expect(seen).toEqual([...new Set(seen)].toSorted((x, y) => y - x));
    expect([seen[0], seen.at(-1)]).toEqual([5, -3]);
  });

  test('moves the balls at a steady speed', async () => {
    await open(`${STEP}?${NUMBERS}`);
    const [first, second, third] = [0, 0.4, 0.8].map((stages) => {
      seek(after(stages));
      return centreOf('balls-a');
    });
    expect(third.x - second.x).toBeCloseTo(second.x - first.x, 0);
    expect((first.y - third.y) / (third.x - first.x)).toBeCloseTo(5 / 4, 1);
  });

  test('draws the same shapes at a moment, from whichever side it is reached', async () => {
    await open(`${STEP}?${NUMBERS}`);
    const shapes = (from) => {
      seek(from);
      seek(after(6.48));
      return [...figure('method').querySelectorAll('[data-mark] path')].map(
        (path) => path.getAttribute('d'),
      );
    };
    expect(shapes(1)).toEqual(shapes(-1));
  });

  test('says so if the balls do not collide, and constructs nothing', async () => {
    await open(`${STEP}?vax=-3`);
    for (const stages of [0, 4, 6, 8]) {
      seek(after(stages));
      expect(labels('method')).toContain('Moving apart: no collision');
      expect(labels('method')).not.toContain('normal');
    }
    expect(description('method')).toContain('do not collide');
  });

  test.each([
    ['head-on, into a ball at rest', { massB: 2, vBx: 0, vBy: 0, angle: 0 }],
    ['a ratio of 20', { massA: 1, massB: 20, angle: 80 }],
    ['a ratio of 1 to 20', { massA: 20, massB: 1, angle: -40 }],
    ['a wall', { massB: Infinity }],
    ['an explosion', { restitution: 1.5 }],
    ['both at rest', { vAx: 0, vBx: 0, vBy: 0 }],
  ])('keeps both balls in view throughout, with %s', (_, numbers) => {
    const [lesson, step] = stepAt(STEP);
    const own = { ...step, set: { ...lesson.numbers, ...numbers } };
    for (const width of [350, 780])
      for (let stages = 0; stages <= 8; stages += 0.25) {
        const markup = drawing(lesson, own, 'method', {
          time: after(stages),
          width,
        });
        expect(markup).not.toMatch(/NaN|Infinity/);
        const discs = markup.matchAll(
          /data-mark="balls-[ab]".*?d="M(\S+) (\S+)a(\S+)/g,
        );
        const gaps = [...discs].flatMap((disc) => {
          const [left, y, radius] = disc.slice(1).map(Number);
          return [
            left,
            width - left - 2 * radius,
            y - radius,
            320 - y - radius,
          ];
        });
        expect(gaps).toHaveLength(8);
        expect(Math.min(...gaps), `${stages} at ${width}`).toBeGreaterThan(0);
      }
  });

  test('has handles at a stop, but not between two', async () => {
    await open(`${STEP}?${NUMBERS}`);
    seek(after(4.48));
    expect(within(figure('method')).queryByRole('slider')).toBeNull();
    seek(after(5));
    await nudge('Velocity of A', 'ArrowUp');
    expect(description('method')).toContain('A has 5.1 m/s along the normal');
  });
});

describe('the timeline', () => {
  test('stops at each stage in turn with the arrow keys', async () => {
    await open(STEP);
    for (const [index, name] of STAGES.entries()) {
      fireEvent.keyDown(slider(), { key: 'ArrowRight' });
      expect(stop()).toBe(`Stage ${index + 1} of 8: ${name}`);
    }
    fireEvent.keyDown(slider(), { key: 'ArrowLeft' });
    expect(stop()).toBe('Stage 7 of 8: Add');
  });

  test('plays one stage when its name is pressed, and then rests', async () => {
    setReducedMotion(false);
    await open(STEP);
    const { run, due } = holdFrames();
    await press('Tangent');
    run(6, 100);
    expect(stop()).toMatch(/Tangent, 2\d% through/);
    run(30, 100);
    expect(stop()).toBe('Stage 4 of 8: Tangent');
    expect(due.size).toBe(0);
  });

  test('with reduced motion, goes from stop to stop', async () => {
    await open(STEP);
    await press('Step');
    await press('Step');
    expect(stop()).toBe('Stage 2 of 8: Contact');
  });
});

describe('the working', () => {
  test('is written as the timeline passes, and removed on the way back', async () => {
    await open(`${STEP}?${NUMBERS}`);
    expect(written()).toHaveLength(1);
    seek(after(6));
    expect(written().at(-1)).toMatch(/=−3\.0.*=2\.0/);
    seek(after(3));
    expect(written().at(-1)).toContain('=(0, 1.0)');
  });

  test('gains a stage at each press of the clicker, and Page Up takes it back', async () => {
    setReducedMotion(false);
    await open(`${STEP}?${NUMBERS}&present`);
    const { run } = holdFrames();
    // The second and third presses do not wait for the stage before to end.
    await user.keyboard('{PageDown}{PageDown}{PageDown}');
    run(40, 100);
    expect([stop(), written().length]).toEqual(['Stage 3 of 8: Normal', 3]);
    await user.keyboard('{PageUp}');
    expect([stop(), written().length]).toEqual(['Stage 2 of 8: Contact', 2]);
    await user.keyboard('{PageDown}'.repeat(7));
    expect(location.hash).toContain('/challenge');
  });

  test('is complete on one page, beside the last picture', async () => {
    await open('normal-and-tangent?page');
    expect(document.querySelector('[data-written=false]')).toBeNull();
    expect(description('method')).toContain('After the collision');
  });
});

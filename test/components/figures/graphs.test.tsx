import { expect, test } from 'vitest';
import {
  description,
  labels,
  mark,
  nudge,
  open,
  press,
  typeNumber,
  words,
} from '../../student.tsx';

test('the ratio graph runs to true ends', async () => {
  await open('mass-ratio/equal?vax=4&vbx=-1');
  expect(description('ratio')).toContain(
    'The ratio is now 1. After the collision, A moves at −1.0 m/s and B at 4.0 m/s',
  );
  await nudge('Mass ratio on the graph', 'ArrowLeft', 4, { shift: true });
  expect(description('ratio')).toContain(
    'The ratio is now 0. After the collision, A moves at 4.0 m/s and B at 9.0 m/s',
  );
  await nudge('Mass ratio on the graph', 'ArrowRight', 7, { shift: true });
  expect(description('ratio')).toContain(
    'The ratio is now ∞. After the collision, A moves at −6.0 m/s and B at −1.0 m/s',
  );
});

test('the share of energy is 4r / (1 + r)²', async () => {
  await open('mass-ratio/energy-share');
  // Once on the axis, and once at the point for r = 3.
  expect(labels('share').filter((text) => text === '75%')).toHaveLength(2);
  await typeNumber('Mass ratio', '1/4');
  expect(labels('share')).toContain('64%');
});

test('the energy that carbon takes from a neutron is hidden until it is calculated', async () => {
  await open('mass-ratio/neutron');
  expect(mark('share', 'share')).toBeNull();
  expect(labels('share').join() + description('share')).not.toContain('28.4');
  await press('Show the answer');
  // 48/169.
  expect(labels('share')).toEqual(
    expect.arrayContaining(['hydrogen 100%', 'carbon 28.4%']),
  );
});

test('each of the six steps from 0.001 to 1000 multiplies the ratio by ten', async () => {
  await open('mass-ratio/graph');
  expect(labels('ratio').filter((text) => text === '×10')).toHaveLength(6);
});

test.each([
  [
    'infinity',
    'inf',
    'B is a wall. It stays at rest, and A leaves at −4.0 m/s',
  ],
  // 2 × 4 + 0.5.
  ['zero', '0', 'It keeps its velocity, and B leaves at 8.5 m/s'],
])(
  'the step %s notices when the ratio reaches its limit',
  async (step, ratio, text) => {
    await open(`mass-ratio/${step}`);
    expect(words()).not.toContain('This is the limit');
    await typeNumber('Mass ratio', ratio);
    expect(words()).toContain(text);
  },
);

import { expect, test } from 'vitest';
import {
  description,
  labels,
  mark,
  nudge,
  open,
  pointsOf,
  press,
} from '../../student.tsx';

const tipOf = (id) => pointsOf(mark('moments', id).nextSibling)[0].x;

test('the arrows after wait for the prediction', async () => {
  await open('mass-ratio/light-target');
  expect(mark('moments', 'after-b')).toBeNull();
  expect(description('moments')).not.toContain('After the collision');
  await press('About as fast as A');
  // 2 × 3 / 1.001.
  expect(labels('moments')).toContain('5.99 m/s');
});

test('a ball’s own speed and twice the bat’s reach the tip of its arrow after', async () => {
  await open('mass-ratio/bat?vax=2&vbx=-5');
  await press('As fast as it arrived');
  expect(labels('moments')).toContain('9.0 m/s');
  expect(tipOf('twice-2')).toBeCloseTo(tipOf('after-b'), 0);
});

test('balls that are ten times heavier leave with the arrows that they had', async () => {
  await open('mass-ratio/only-the-ratio?ma=1&mb=4');
  await press('They get smaller');
  expect(labels('moments')).toEqual(
    expect.arrayContaining(['40 kg', 'with 4 kg']),
  );
  for (const side of ['a', 'b'])
    expect(tipOf(`former-${side}`)).toBeCloseTo(tipOf(`after-${side}`), 0);
});

test('a rock takes nearly twice the momentum, and little of the energy', async () => {
  // The rock leaves at 2 × 5 / 100 m/s, with ½ × 99 × 0.1² of the 12.5 J.
  await open('mass-ratio/wall-momentum?ma=1&mb=99&vax=5');
  await press('About twice what A had');
  expect(labels('moments')).toEqual(
    expect.arrayContaining(['9.9 kg·m/s', '0.495 J', '12.5 J']),
  );
});

test('the arrow before is a handle', async () => {
  await open('mass-ratio/divide?r=3&vax=5&vbx=0');
  await nudge('Velocity of A', 'ArrowRight', 1, { shift: true });
  expect(description('moments')).toContain('A moves at −3.0 m/s and B at 3.0');
});

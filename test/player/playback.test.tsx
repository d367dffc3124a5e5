import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { holdFrames } from '../holdFrames.ts';
import { seek } from '../seek.ts';
import { setReducedMotion } from '../device.ts';
import { description, labels, nudge, open, press, user } from '../student.tsx';

const time = () => screen.getByRole('slider', { name: 'Time' }).value / 100 - 1;

async function travelled({ frames, milliseconds }) {
  seek(-1);
  const { run } = holdFrames();
  await press('Play');
  run(frames + 1, milliseconds);
  await press('Pause');
  return time() + 1;
}

test('playback is as fast at 144 Hz as at 48, and Slow is a quarter of that', async () => {
  await open('two-laws/signs');
  const usual = await travelled({ frames: 48, milliseconds: 1000 / 48 });
  expect(usual).toBeGreaterThan(0.3);
  expect(await travelled({ frames: 144, milliseconds: 1000 / 144 })).toBe(
    usual,
  );
  await press('Slow');
  expect(await travelled({ frames: 48, milliseconds: 1000 / 48 })).toBeCloseTo(
    usual / 4,
    1,
  );
});

test('time does not leap after a hidden tab', async () => {
  await open('two-laws/signs');
  expect(await travelled({ frames: 1, milliseconds: 60_000 })).toBeLessThan(
    0.15,
  );
});

test('playback stops at the end, and asks for no more frames', async () => {
  await open('two-laws/signs');
  const { run, due } = holdFrames();
  await press('Play');
  run(60, 100);
  expect(labels('track')).toContain('after');
  expect(due.size).toBe(0);
});

test('an open question stops the clock at contact, and its answer plays on', async () => {
  await open('two-laws/equal-balls');
  seek(1);
  expect(time()).toBe(0);
  setReducedMotion(false);
  const { run } = holdFrames();
  await press('It stops');
  expect(time()).toBe(-1);
  run(60, 100);
  expect(time()).toBe(1);
});

test('Reset brings back the lesson’s numbers and the start', async () => {
  await open('two-laws/signs?vax=1');
  await press('Jump to contact');
  await press('Reset');
  expect(labels('track')).toEqual(
    expect.arrayContaining(['before', '4.0 m/s']),
  );
});

test('Escape undoes what the keys did to a handle', async () => {
  await open('two-laws/signs');
  await nudge('Velocity of A', 'ArrowLeft', 3);
  await user.keyboard('{Escape}');
  expect(description('track')).toContain('A moves at 4.0 m/s');
});

test('the mass slider stops at round values', async () => {
  await open('two-laws/signs');
  const slider = screen.getByRole('slider', { name: 'Mass of A' });
  fireEvent.change(slider, { target: { value: Number(slider.value) + 2 } });
  await act(async () => {});
  expect(description('track')).toContain(
    'After the collision, A moves at −1.0 m/s and B at 4.0 m/s',
  );
});

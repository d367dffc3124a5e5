import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { description, labels, open, words } from '../student.tsx';

/** Adds 1 m/s to A's velocity, and leaves the edit open as a drag does. */
function move() {
  const handle = screen.getByRole('slider', { name: 'Velocity of A' });
  act(() => handle.focus());
  fireEvent.keyDown(handle, { key: 'ArrowRight', shiftKey: true });
  return handle;
}

// With r = 3 and B at rest, velocities are now (1 − 3) / (1 + 3) = −½ of its velocity.
const STEP = 'mass-ratio/challenge?r=3&vax=7';

test('the other figures and the words follow each move of a drag at once', async () => {
  await open(STEP);
  for (const after of ['−4.00', '−4.50']) {
    move();
    expect(labels('ratio').join()).toContain(after);
    expect(words()).toContain(`velocities are now ${after} m/s`);
  }
});

test('a description waits for the end of a drag, and the words keep their number', async () => {
  await open(STEP);
  const before = description('track');
  const handle = move();
  expect(description('track')).toBe(before);
  fireEvent.keyUp(handle, { key: 'ArrowRight' });
  expect(description('track')).toContain('8.0 m/s');
  expect(words()).toContain('velocities are now −4.0 m/s');
});

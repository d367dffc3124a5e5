import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  description,
  labels,
  open,
  press,
  typeNumber,
  words,
} from '../student.tsx';

/** Adds 1 m/s to A's velocity, and leaves the edit open as a drag does. */
function move() {
  const handle = screen.getByRole('slider', { name: 'Velocities before' });
  act(() => handle.focus());
  fireEvent.keyDown(handle, { key: 'ArrowRight', shiftKey: true });
  return handle;
}

// With r = 3 and B at rest, A leaves at (1 − 3) / (1 + 3) = −½ of its velocity.
async function openAtRatio3() {
  await open('mass-ratio/infinity?vax=7');
  await press('Show the answer');
  await typeNumber('Mass ratio', '3');
}

test('the other figures and the words follow each move of a drag at once', async () => {
  await openAtRatio3();
  for (const after of ['−4.00', '−4.50']) {
    move();
    expect(labels('snapshots')).toContain(`${after} m/s`);
    expect(labels('plane').join()).toContain(`post-collision (${after}, `);
    expect(words()).toContain(`A leaves at ${after} m/s`);
  }
});

test('a description waits for the end of a drag, and the words keep their number', async () => {
  await openAtRatio3();
  const before = description('snapshots');
  const handle = move();
  expect(description('snapshots')).toBe(before);
  fireEvent.keyUp(handle, { key: 'ArrowRight' });
  expect(description('snapshots')).toContain('8.0 m/s');
  expect(words()).toContain('A leaves at −4.0 m/s');
});

import { expect, test } from 'vitest';
import {
  description,
  labels,
  mark,
  nudge,
  open,
  press,
  typeNumber,
} from '../../student.tsx';

test('the ratio graph runs to true ends', async () => {
  await open('mass-ratio/graph?r=1&vax=4&vbx=-1');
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
  expect(labels('share')).toEqual(
    expect.arrayContaining(['B gets 75%', 'A keeps 25%']),
  );
  await typeNumber('Mass ratio', '1/4');
  expect(labels('share')).toContain('B gets 64%');
});

test('the energy that carbon takes from a neutron is hidden until it is calculated', async () => {
  await open('mass-ratio/neutron');
  expect(mark('share', 'split-b')).toBeNull();
  expect(labels('share')).not.toContain('25%');
  expect(labels('share').join() + description('share')).not.toContain('28.4');
  await press('Show the answer');
  expect(mark('share', 'split-b')).not.toBeNull();
  // 48/169.
  expect(labels('share')).toEqual(
    expect.arrayContaining(['hydrogen 100%', 'carbon 28.4%']),
  );
});

test('each of the six steps from 0.001 to 1000 multiplies the ratio by ten', async () => {
  await open('mass-ratio/graph');
  expect(labels('ratio').filter((text) => text === '×10')).toHaveLength(6);
});

test('Home and End take the graph’s handle to 0 and to ∞', async () => {
  await open('mass-ratio/graph');
  await nudge('Mass ratio on the graph', 'Home');
  expect(description('ratio')).toContain('The ratio is now 0.');
  await nudge('Mass ratio on the graph', 'End');
  expect(description('ratio')).toContain('The ratio is now ∞.');
});

test('each flat end of the graph has its name', async () => {
  await open('mass-ratio/graph');
  expect(labels('ratio').join()).toMatch(/bat.*wall/);
});

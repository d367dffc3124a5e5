import { render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { EnergyBars } from '../../../src/components/figures/two-balls/totals/EnergyBars.tsx';
import { encounterOf } from '../../../src/physics/encounter.ts';
import { PLAIN_SETUP } from '../../../src/physics/setup.ts';
import { seek } from '../../seek.ts';
import { open, press, typeNumber } from '../../student.tsx';

function texts(name, role) {
  const group = screen.getByRole('group', { name });
  return within(group)
    .getAllByRole(role)
    .map((bar) => bar.textContent);
}

const bars = (name) => texts(name, 'definition');
const barNames = (name) => texts(name, 'term');

/** The energy in its two parts, for 2 kg at 4 m/s and 3 kg at −1 m/s. */
function splitBars(restitution, time) {
  const encounter = encounterOf({
    ...PLAIN_SETUP,
    massA: 2,
    massB: 3,
    vAx: 4,
    vBx: -1,
    restitution,
  });
  return (
    <EnergyBars
      size={{ width: 400, height: 160 }}
      settled={encounter}
      model="rigid"
      byMotion
      showLost
      {...{ encounter, time }}
    />
  );
}

test('a collision changes both momentum bars and not their total', async () => {
  await open('two-laws/momentum');
  expect(bars(/^Momentum/)).toEqual(['8.0', '−3.0', '5.0']);
  seek(1);
  expect(bars(/^Momentum/)).toEqual(['−4.0', '9.0', '5.0']);
});

test('kinetic energy dips into the spring and comes back', async () => {
  // Both move at 1 m/s at the greatest compression, which leaves 2.5 J of 17.5.
  await open('two-laws/energy');
  await press('Jump to contact');
  expect(bars(/^Kinetic/)).toEqual(['1.0', '1.5', '2.5', '15.0']);
  seek(1);
  expect(bars(/^Kinetic/)).toEqual(['4.0', '13.5', '17.5', '0.0']);
});

test('every trial outcome conserves momentum, and one conserves kinetic energy', async () => {
  await open('two-laws/many-outcomes');
  await typeNumber('Trial for A', '1');
  expect([bars(/^Momentum/)[2], bars(/^Kinetic/)[2]]).toEqual(['3.0', '1.50']);
  await typeNumber('Trial for A', '-1');
  expect([bars(/^Momentum/)[2], bars(/^Kinetic/)[2]]).toEqual(['3.0', '4.50']);
});

test('the bars are hidden while the question is open', async () => {
  await open('two-laws/head-on');
  expect(bars(/^Momentum/)).toEqual(['?', '?', '?']);
  await press('Twice that of one ball');
  expect(bars(/^Momentum/)).toEqual(['−6.0', '6.0', '0.0']);
});

test('the before-and-after table of an oblique collision balances in x, in y and in energy', async () => {
  await open('normal-and-tangent/ledger');
  const rows = screen.getAllByRole('row').slice(1);
  expect(
    rows.map((row) =>
      within(row)
        .getAllByRole('cell')
        .map((cell) => cell.textContent),
    ),
  ).toEqual([
    ['10.0', '−6.0', '4.0', '0.4', '3.6', '4.0'],
    ['0', '3.0', '3.0', '−7.2', '10.2', '3.0'],
    ['25.0', '7.5', '32.5', '13.0', '19.5', '32.5'],
  ]);
});

test('a collision scales the energy of the relative motion by e², and leaves that of the centre of mass', () => {
  // The centre of mass has ½ · 5 · 1². The relative motion has ½ · 1.2 · 5², and then 0.6² of that.
  const { rerender } = render(splitBars(0.6, 1));
  const names = ['centre of mass', 'relative motion', 'lost'];
  expect(barNames('Kinetic energy in J')).toEqual(names);
  expect(bars('Kinetic energy in J')).toEqual(['2.5', '5.4', '9.6']);
  rerender(splitBars(0.6, -1));
  expect(barNames('Kinetic energy in J')).toEqual(names);
  expect(bars('Kinetic energy in J')).toEqual(['2.5', '15.0', '0.0']);
});

test('no bar is named “lost” while the question is whether any is', async () => {
  await open('lost-energy/softer');
  expect(screen.queryByText('lost')).toBeNull();
  await press('Neither of the two totals');
  expect(screen.getByText('lost')).toBeVisible();
});

test('above e = 1, the last bar is the energy gained', () => {
  // (1.5² − 1) · 15 J
  render(splitBars(1.5, 1));
  expect(barNames(/^Kinetic/)[2]).toBe('gained');
  expect(bars(/^Kinetic/)[2]).toBe('18.8');
});

test.each([
  // 3 kg at 5 m/s and 6 kg at −1 m/s leave at −1 and 2 m/s.
  ['two-laws/missing-velocity', /^Momentum/, ['−3.0', '12.0', '9.0']],
  ['two-laws/is-it-elastic', /^Kinetic/, ['1.5', '12.0', '13.5', '27.0']],
  // 3 kg at 6 m/s and 1 kg at −2 m/s stick at 4 m/s, from 56 J.
  ['lost-energy/find-loss', /^Kinetic/, ['24.0', '8.0', '32.0', '24.0']],
])('in %s, the bars wait for the typed answer', async (step, name, after) => {
  await open(step);
  expect(new Set(bars(name))).toEqual(new Set(['?']));
  await press('Show the answer');
  seek(1);
  expect(bars(name)).toEqual(after);
});

import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { open, press, user } from '../../student.tsx';

/** Presses Save SVG, and returns the file. */
async function savedSvg() {
  const addresses = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
  const links = vi
    .spyOn(HTMLAnchorElement.prototype, 'click')
    .mockImplementation(() => {});
  await press('Save SVG');
  await screen.findByText(/^Saved as/);
  return {
    name: links.mock.contexts.at(-1).download,
    text: await addresses.mock.calls.at(-1)[0].text(),
  };
}

async function openDialog(place, name) {
  await open(place);
  await press(`Save the figure: ${name}`);
  return within(await screen.findByRole('dialog'));
}

const toggle = (name) => user.click(screen.getByRole('switch', { name }));

test('the file has the student’s numbers, no handle, and nothing that needs the page', async () => {
  // 1 kg at 5 m/s on 4 kg at rest: −3 and 2 m/s.
  await openDialog('line-and-ellipse/diagonal?ma=1&mb=4&vax=5&vbx=0', 'plane');
  const { name, text } = await savedSvg();
  expect(name).toMatch(/-plane\.svg$/);
  expect(text).toContain('(−3.0, 2.0)');
  expect(text).not.toMatch(/slider|var\(|calc\(|<div/);
});

test('in greyscale every colour is a grey', async () => {
  await openDialog('two-laws/momentum', 'momentum');
  const tinted = ({ text }) =>
    text.match(/#[0-9a-f]{6}/g).filter((colour) => !/^#(..)\1\1$/.test(colour));
  expect(tinted(await savedSvg())).not.toEqual([]);
  await toggle('Greyscale');
  expect(tinted(await savedSvg())).toEqual([]);
});

test.each([
  ['line-and-ellipse/diagonal?ma=1&mb=4&vax=5&vbx=0', 'plane', '−3.0'],
  ['line-and-ellipse/challenge?ma=1&mb=4&vax=5&vbx=0', 'snapshots', '−3.0'],
  ['mass-ratio/challenge?r=4&vax=5&vbx=0', 'track', '−3.0'],
  ['mass-ratio/challenge?r=4&vax=5&vbx=0', 'ratio', '−3.0'],
  ['mass-ratio/divide?r=4&vax=5&vbx=0', 'moments', '−3.0'],
  ['mass-ratio/energy-share?r=4', 'share', '64%'],
  ['normal-and-tangent/vectors', 'table', '(−1.6, −1.2)'],
  ['normal-and-tangent/ledger', 'ledger', '−7.2'],
  ['glancing-blows/circle', 'outcomes', '−3.6'],
  ['overlap-and-bumpers/separate', 'overlap', '0.12'],
  ['counting-pi/pi', 'hops', '31 '],
  ['/solve?ma=1&mb=4&va=5', 'after', '−3.00'],
])(
  'in %s, the %s can be saved without its answer, drawn or spoken',
  async (place, name, answer) => {
    const dialog = await openDialog(place, name);
    const said = () => {
      const svg = screen.getByRole('dialog').querySelector('svg[xmlns]');
      return `${svg.textContent} ${svg.querySelector('[aria-label]').getAttribute('aria-label')}`;
    };
    expect(said()).toContain(answer);
    await user.click(dialog.getByRole('switch', { name: 'Hide the answer' }));
    expect(said()).not.toContain(answer);
  },
);

test('a saved gas has its discs in the drawing', async () => {
  const dialog = await openDialog('brownian-motion/catch?discs=7', 'gas');
  await waitFor(() => {
    const discs = dialog
      .getByRole('img')
      .querySelector('[data-mark="discs-0"] path');
    expect(discs.getAttribute('d').match(/M/g)).toHaveLength(7);
  });
});

test('a refused copy says what to do instead', async () => {
  await openDialog('/lab', 'lab');
  vi.spyOn(navigator.clipboard, 'write').mockRejectedValue(
    new Error('Not allowed'),
  );
  vi.spyOn(Image.prototype, 'decode').mockReturnValue(new Promise(() => {}));
  await press('Copy');
  expect(
    await screen.findByText(/did not allow the copy. Save a PNG/),
  ).toBeVisible();
});

import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { description, open, press, typeNumber, user } from '../../student.tsx';

test.each([
  ['1,5', '1.5 m/s'],
  ['−2', '−2 m/s'],
  ['36 km/h', '10 m/s'],
  ['3/2', '1.5 m/s'],
])('typing %s gives %s', async (typed, shown) => {
  await open('two-laws/signs');
  const field = await typeNumber('Velocity of A', typed);
  expect(field).toHaveValue(shown.replace(' ', '\u00a0'));
});

test.each([
  ['1,200', /could mean 1200 or 1.2/],
  ['-1', /from 0.001 kg to 50000 kg/],
  ['2 m/s', /not a unit for this/],
  ['<b>', /“<b>” is not a number/],
])(
  'a mass of %s stays in the field beside its message',
  async (typed, message) => {
    await open('two-laws/signs');
    const field = await typeNumber('Mass of A', typed);
    await user.tab();
    expect(field).toHaveValue(typed);
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    expect(description('track')).toContain(
      'A moves at −2.0 m/s and B at 3.0 m/s',
    );
  },
);

test('Escape gives up a refused entry', async () => {
  await open('two-laws/signs');
  const field = await typeNumber('Mass of A', 'heavy');
  await user.keyboard('{Escape}');
  expect(field).toHaveValue('2\u00a0kg');
});

test('a signed field has a key for the minus', async () => {
  await open('two-laws/signs');
  await press('Numbers');
  await press('Change the sign: Velocity of A');
  expect(description('track')).toContain('A moves at −4.0 m/s');
});

const WARNING = 'Correct this number, or it will be lost when you go on.';
const nextLink = () => screen.getByRole('link', { name: /^Next/ });

async function startTyping(text) {
  await open('two-laws/signs');
  await press('Numbers');
  const field = screen.getByRole('textbox', { name: 'Velocity of A' });
  await user.clear(field);
  await user.keyboard(text);
  return field;
}

test.each([
  ['Next', () => user.click(nextLink())],
  ['a double click on Next', () => user.dblClick(nextLink())],
  ['Page Down', () => user.keyboard('{PageDown}')],
  ['closing the sheet', () => press('Numbers')],
])('%s waits once for a refused number, and says why', async (_, leave) => {
  const field = await startTyping('73');
  await leave();
  expect(location.hash).toContain('two-laws/signs');
  expect(field).toBeInTheDocument();
  expect(field).toHaveValue('73');
  expect(screen.getByRole('alert')).toHaveTextContent('from −50 m/s to 50 m/s');
  expect(screen.getByRole('alert')).toHaveTextContent(WARNING);
});

test('a second press goes on without the refused number', async () => {
  await startTyping('fast');
  await user.click(nextLink());
  await user.click(nextLink());
  expect(location.hash).toMatch(/two-laws\/momentum$/);
});

test('a number that is corrected after the warning goes on at the first press', async () => {
  const field = await startTyping('73');
  await user.click(nextLink());
  await user.clear(field);
  await user.keyboard('7.3');
  await user.click(nextLink());
  expect(location.hash).toContain('two-laws/momentum?vax=7.3');
});

test('a tap that leaves the focus in the field, as on an iPhone, still enters the number', async () => {
  await startTyping('7.3');
  fireEvent.click(nextLink());
  expect(location.hash).toContain('two-laws/momentum?vax=7.3');
});

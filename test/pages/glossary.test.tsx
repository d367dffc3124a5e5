import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { GLOSSARY } from '../../src/content/glossary.ts';
import { KEY_FORMULAS } from '../../src/content/keyFormulas.ts';
import { open, press, user } from '../student.tsx';

test('a term shows its definition on a tap, and links to the step that teaches it', async () => {
  await open('line-and-ellipse/glancing');
  await press('oblique collision');
  expect(screen.getByRole('note')).toHaveTextContent(
    'also called a glancing collision',
  );
  await user.click(within(screen.getByRole('note')).getByRole('link'));
  expect(location.hash).toBe('#/learn/normal-and-tangent/guess');
});

test('it also shows on focus, and Escape closes it', async () => {
  await open('normal-and-tangent/vectors');
  const term = screen.getByRole('button', { name: 'unit vector' });
  act(() => term.focus());
  expect(term).toHaveAccessibleDescription(/magnitude 1/);
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('note')).toBeNull();
  expect(term).toHaveFocus();
});

test('the glossary lists every term and formula, each with its step', async () => {
  await open('/glossary');
  const entries = screen.getAllByRole('definition');
  expect(entries).toHaveLength(
    Object.keys(GLOSSARY).length + KEY_FORMULAS.length,
  );
  for (const entry of entries)
    expect(entry.querySelector('a').hash).toMatch(
      /^#\/learn\/[a-z-]+\/[a-z-]+$/,
    );
});

test('it can be searched', async () => {
  await open('/glossary');
  await user.type(screen.getByRole('searchbox'), 'Tunnel');
  expect(
    screen.getAllByRole('term').map(({ textContent }) => textContent),
  ).toEqual(['tunnelling']);
  await user.type(screen.getByRole('searchbox'), 'zz');
  expect(
    screen.getByText('No term or formula has those letters.'),
  ).toBeVisible();
});

test.each([
  ["Newton's third law", 'Newton’s third law'],
  ['NEWTONS  third', 'Newton’s third law'],
  ['force-time', 'force–time graph'],
  ['force time graph', 'force–time graph'],
  ['center of mass', 'centre of mass'],
  ['centre-of-mass', 'centre of mass'],
  ['tunneling', 'tunnelling'],
  ['élastic collision', 'elastic collision'],
  ['counter-clockwise', 'anticlockwise'],
])('a search for “%s” finds “%s”', async (typed, found) => {
  await open('/glossary');
  await user.click(screen.getByRole('searchbox'));
  await user.paste(typed);
  const entries = screen.getAllByRole('term').map((term) => term.parentElement);
  expect(entries.length).toBeLessThan(20);
  expect(entries.map(({ textContent }) => textContent).join()).toContain(found);
});

// A browser wrote these fixtures while the second release was used in it.
import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { openWork } from '../../src/pages/work/workFile.ts';
import {
  readHandIn,
  readHandInCode,
} from '../../src/tools/plan/results/handIn.ts';
import { openWorkStore } from '../../src/tools/plan/store/browserWork.ts';
import codes from '../fixtures/version-2/codes.json';
import saved from '../fixtures/version-2/saved-work.json';
import { open, press, typedNumber, user } from '../student.tsx';

const fixture = (name) =>
  readFileSync(`test/fixtures/version-2/${name}.json`, 'utf8');

function fillStorage() {
  for (const [area, items] of Object.entries(saved))
    for (const [key, text] of Object.entries(items)) {
      window[area].setItem(key, text);
      window.dispatchEvent(new StorageEvent('storage', { key }));
    }
}

describe.each([
  ['storage', fillStorage],
  ['a work file', () => openWork(fixture('work-file'))],
])('from %s', (_, restore) => {
  test('a lesson has its numbers', async () => {
    restore();
    await open('two-laws/momentum');
    expect(await typedNumber(/^Mass of A/)).toBe('7 kg');
  });

  test('the Lab has its scene', async () => {
    restore();
    await open('/lab');
    await press('Balls');
    expect(screen.getByRole('textbox', { name: 'Mass of A' }).value).toMatch(
      /^8\b/,
    );
  });

  test('Solve has its problem as it was typed', async () => {
    restore();
    await open('/solve');
    expect(screen.getByRole('textbox', { name: 'Mass of A' })).toHaveValue(
      '350 g',
    );
  });

  test('Practice has its count, in the theme that was chosen', async () => {
    restore();
    await open('/practice');
    expect(screen.getByText(/1 of 1 solved/)).toBeVisible();
    expect(document.documentElement.dataset.theme).toBe('dark');
  });

  test.each([
    ['Student One', codes.firstLink, '4 out of 4'],
    ['Student Two', codes.rewordedLink, '2 out of 4'],
  ])('%s has their answers and their marks', async (name, link, score) => {
    restore();
    openWorkStore.reset();
    await open(`${link.slice(1)}&item=end`);
    await user.type(screen.getByRole('textbox'), name);
    await press('These are mine');
    expect(screen.getByRole('main')).toHaveTextContent(
      `Your score is ${score}. You have done every item.`,
    );
  });

  test('the plan is among the instructor’s', async () => {
    restore();
    await open('/plan');
    expect(
      screen.getByRole('link', { name: /^Week 3: momentum/ }),
    ).toBeVisible();
  });
});

test('a hand-in’s file and its code are the same hand-in', () => {
  expect(readHandIn(fixture('hand-in-one'))).toEqual(
    readHandInCode(codes.handInOne),
  );
  expect(readHandIn(fixture('hand-in-two'))).toEqual(
    readHandInCode(codes.handInTwo),
  );
});

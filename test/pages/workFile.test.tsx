import { readFileSync } from 'node:fs';
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { writeScene } from '../../src/formats/index.ts';
import { openWork, writeWork } from '../../src/pages/work/workFile.ts';
import { preferencesStore } from '../../src/store/preferences.ts';
import { PRESETS } from '../../src/tools/lab/presets.ts';
import {
  savedLabStore,
  sceneTexts,
} from '../../src/tools/lab/store/savedLab.ts';
import { practiceStore } from '../../src/tools/practice/practiceStore.ts';
import { savedProblemStore } from '../../src/tools/solve/savedProblem.ts';
import released from '../fixtures/version-1/saved-work.json';
import { forgetWork } from '../forgetWork.ts';
import { open, press } from '../student.tsx';

const [first, second, third] = PRESETS.map(({ scene }) => writeScene(scene));
const fileOf = (work, version = 1) =>
  JSON.stringify({ format: 'carom-work', version, work });
const report = (text) => openWork(text).map((line) => line.text);

const FILE = fileOf({
  lab: {
    version: 2,
    work: { scene: second, opened: first, shown: [] },
    earlier: [{ scene: third }],
  },
  practice: {
    version: 1,
    kinds: { stick: { tried: 5, solved: 1 }, wall: { tried: 2, solved: 2 } },
  },
  solve: { version: 1, problem: 'ma=7&mb=3&va=4' },
  preferences: { version: 1, theme: 'dark', language: 'Python' },
});

test('all that the first release saved goes through a file to another browser', async () => {
  const lab = readFileSync('test/fixtures/version-1/saved-lab.json', 'utf8');
  for (const [key, text] of Object.entries({
    ...released.localStorage,
    'carom.lab': lab,
  })) {
    localStorage.setItem(key, text);
    window.dispatchEvent(new StorageEvent('storage', { key }));
  }
  const file = writeWork();
  localStorage.clear();
  forgetWork();

  expect(report(file)).toEqual([
    'It added to your progress in 5 lessons.',
    'It added 1 scene to the Lab’s Scenes panel.',
    'It added to your Practice record for 1 kind of problem.',
    'It set 2 preferences that you had not chosen here.',
  ]);
  await open('/');
  expect(screen.getByRole('link', { name: 'Continue' })).toHaveAttribute(
    'href',
    '#/learn/mass-ratio/dial',
  );
  expect(savedLabStore.getState().work).toMatchObject(JSON.parse(lab).work);
});

test('a file adds to what is here, and opening it again adds nothing', () => {
  savedLabStore.update((lab) => ({
    ...lab,
    work: { scene: first, opened: third, shown: [] },
  }));
  practiceStore.update((old) => ({
    ...old,
    kinds: { stick: { tried: 3, solved: 3 } },
  }));
  preferencesStore.update((old) => ({ ...old, theme: 'light' }));
  openWork(FILE);
  expect(savedLabStore.getState().work.scene).toBe(first);
  expect([...sceneTexts(savedLabStore.getState())]).toEqual([
    first,
    second,
    third,
  ]);
  expect(practiceStore.getState().kinds).toEqual({
    stick: { tried: 5, solved: 3 },
    wall: { tried: 2, solved: 2 },
  });
  expect(preferencesStore.getState()).toMatchObject({
    theme: 'light',
    language: 'Python',
  });
  expect(savedProblemStore.getState().problem).toBe('ma=7&mb=3&va=4');
  expect(report(FILE)).toEqual(['All of its work was already here.']);
});

test('a problem typed here stays, and the file’s is offered as a link', () => {
  savedProblemStore.update(() => ({ version: 1, problem: 'ma=1&mb=1&va=9' }));
  expect(openWork(FILE).flatMap(({ link }) => link?.path ?? [])).toEqual([
    '/solve?ma=7&mb=3&va=4',
  ]);
  expect(savedProblemStore.getState().problem).toBe('ma=1&mb=1&va=9');
});

test('what cannot be read is named, and the rest is brought', () => {
  const lab = { version: 2, earlier: [{ scene: '{' }, { scene: third }] };
  expect(
    report(fileOf({ lab, solve: { version: 1, problem: 'ma=heavy' } })),
  ).toEqual([
    'It added 1 scene to the Lab’s Scenes panel.',
    'Some of its “lab” part could not be read, and was left out.',
    'Its “solve” part could not be read, and was left out.',
  ]);
});

test.each([
  ['empty', '', 'It is empty.'],
  ['cut', FILE.slice(0, 200), 'cut short'],
  ['not JSON', 'time,x\n0,1', 'it is not JSON'],
  ['foreign', '{"name":"carom"}', 'not a Carom work file'],
  ['a scene', first, 'It is a scene.'],
  ['newer', fileOf({}, 2), 'newer Carom'],
  [
    'newer in one part',
    fileOf({ ...JSON.parse(FILE).work, solve: { version: 9 } }),
    'newer Carom',
  ],
  ['without work', fileOf(undefined), '"work" is missing'],
  ['without readable work', fileOf({ lab: 7 }), 'none of its work'],
  ['oversized', ' '.repeat(20_000_001), 'over 20 MB'],
])(
  'a file that is %s is refused with its cause, and changes nothing',
  async (_, text, cause) => {
    await open('/');
    await press('Save or open your work');
    fireEvent.change(await screen.findByLabelText('Work file'), {
      target: { files: [new File([text], 'mine.json')] },
    });
    const alert = await screen.findByRole('alert');
    expect(alert).toHaveTextContent('“mine.json” was not opened.');
    expect(alert).toHaveTextContent(cause);
    expect(localStorage).toHaveLength(0);
  },
);

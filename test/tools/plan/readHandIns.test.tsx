import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handInCode } from '../../../src/tools/plan/results/handIn.ts';
import {
  readFiles,
  readPasted,
} from '../../../src/tools/plan/results/readHandIns.ts';
import { HAND_IN, HAND_IN_CODE, handInText, PLAN_PATH } from './samples.ts';

const CODE = HAND_IN_CODE;
const SECOND = { ...HAND_IN, student: 's2', name: 'Two {"}' };
const wrapped = (text, width, between) =>
  text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
const outcome = ({ received, refused }) => [
  ...received.map(({ handIn }) => handIn),
  ...refused.map(({ source, cause }) => `${source}: ${cause}`),
];

test.each([
  ['wrapped', wrapped(CODE, 72, '\r\n')],
  ['wrapped inside its start and its check', wrapped(CODE, 3, '\n')],
  [
    'quoted twice',
    `Student wrote:\n> > ${wrapped(CODE, 60, '\n> > ')}\n> > Thanks`,
  ],
  ['in a mail’s source', wrapped(CODE, 75, '=\r\n')],
  ['with invisible characters', wrapped(CODE, 20, '\u200b\u00ad\u2060\ufeff')],
  [
    'with the breaks of a web page',
    `<p>${wrapped(CODE, 40, '<wbr>&shy;<br />\n&gt; ')}</p>`,
  ],
  ['in Markdown’s bold', `**${CODE}**`],
  ['in Markdown’s italics', `_${CODE}_`],
  ['with Markdown’s escapes', `\`${CODE.replace(/[_.-]/g, '\\$&')}\``],
  ['with a word straight after it', `${CODE}thanks`],
  ['with a capital, in brackets', `<${CODE.replace('c', 'C')}>.`],
  [
    'without its start, after a sentence',
    `Week 3. Here are all of my answers. ${wrapped(CODE.slice(6), 50, '\n')}`,
  ],
])('a code that is %s is read', async (_, text) => {
  expect(outcome(await readPasted(text))).toEqual([HAND_IN]);
});

test('wrapped codes with nothing between them are each read, and a cut one is named by its line', async () => {
  const text = [CODE, CODE.slice(0, 100), handInCode(SECOND)].map((code) =>
    wrapped(code, 60, '\n'),
  );
  expect(outcome(await readPasted(text.join('\n')))).toEqual([
    HAND_IN,
    SECOND,
    `Pasted text, line ${Math.ceil(CODE.length / 60) + 1}: It was cut short, or changed on its way here.`,
  ]);
});

test('a plan’s wrapped link is read', async () => {
  const link = wrapped(`https://example.org/#${PLAN_PATH}`, 70, '\n> ');
  expect((await readPasted(link)).plans).toHaveLength(1);
});

test.each([
  ['one after the other', (files) => files.join('')],
  [
    'among other words',
    (files) => `First:\n${files.join('\nAnd {this} one:\n')}\nBye`,
  ],
  [
    'wrapped and quoted',
    (files) => files.map((file) => `> ${wrapped(file, 64, '\n> ')}`).join('\n'),
  ],
  [
    'as cells of a CSV',
    (files) =>
      files.map((file) => `7,"${file.replaceAll('"', '""')}"`).join('\r\n'),
  ],
])('hand-in files that are pasted %s are each read', async (_, paste) => {
  const text = paste([handInText(), handInText(SECOND)]);
  expect(outcome(await readPasted(text))).toEqual([HAND_IN, SECOND]);
});

test('a pasted file that was cut costs neither the code nor the file after it', async () => {
  const text = [handInText().slice(0, 150), CODE, handInText(SECOND)].join(
    '\n',
  );
  expect(outcome(await readPasted(text))).toEqual([
    HAND_IN,
    SECOND,
    expect.stringMatching(/^Pasted text, line 1: It was cut short/),
  ]);
});

test('a workbook of a form’s responses is read, and a cut code is named by its row', async () => {
  const bytes = readFileSync('test/fixtures/hand-ins/responses.xlsx');
  expect(
    outcome(await readFiles([new File([bytes], 'form.xlsx')])),
  ).toMatchObject([
    { name: 'Student One' },
    { name: 'Student Two' },
    'form.xlsx, row 4: It was cut short, or changed on its way here.',
  ]);
});

test.each([
  ['form.ods', 'Save it as .xlsx or as CSV'],
  ['form.XLS', 'Save it as .xlsx or as CSV'],
  ['codes.docx', 'Save it as plain text'],
  ['codes.pdf', 'Save it as plain text'],
  ['broken.xlsx', 'It could not be read'],
])('%s is refused with what to do', async (name, advice) => {
  expect(outcome(await readFiles([new File(['PK'], name)]))).toEqual([
    expect.stringContaining(advice),
  ]);
});

import { expect, test } from 'vitest';
import { ballName } from '../../../src/formats/ballName.ts';
import { csv } from '../../../src/formats/csv.ts';
import { fileName } from '../../../src/formats/fileName.ts';
import { Recording } from '../../../src/physics/lab/recording.ts';
import { collisionsCsv, motionCsv } from '../../../src/tools/lab/labCsv.ts';
import { ball } from '../../formats/scenes.ts';

const recording = new Recording({
  title: '=1+1',
  restitution: 0.5,
  balls: [ball(0, 0, { velocity: { x: -1, y: 0 } }), ball(-2, 0)],
});
recording.extend(2, recording.first);

function rowsOf(text) {
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) =>
    Object.fromEntries(header.map((name, column) => [name, row[column]])),
  );
}

test('the motion has units in its header, and round times', () => {
  const rows = rowsOf(motionCsv(recording, 2));
  expect(rows[1]['time (s)']).toBe('0.002');
  expect(rows.at(-1)).toMatchObject({
    'time (s)': '2',
    'A x (m)': '-1.25',
    'B vx (m/s)': '-0.75',
    'total px (kg m/s)': '-1',
    'total kinetic energy (J)': '0.3125',
    scene: "'=1+1",
  });
});

test('the log has a row for each collision', () => {
  expect(rowsOf(collisionsCsv(recording, 2))).toMatchObject([
    {
      collision: '1',
      'time (s)': '1',
      first: 'A',
      second: 'B',
      restitution: '0.5',
      'impulse (kg m/s)': '0.75',
      'first vx before (m/s)': '-1',
      'first vx after (m/s)': '-0.25',
      'kinetic energy before (J)': '0.5',
    },
  ]);
});

test('text that a spreadsheet would run is escaped, and negative numbers stay numbers', () => {
  expect(csv([['=a', '+b', '-c', '@d', ' =e', -2, 'x, "y"', 'a;=b']])).toBe(
    `'=a,'+b,'-c,'@d,' =e,-2,"x, ""y""","a;'=b"\n`,
  );
});

test.each([
  ['Newton’s cradle', 'Newton-s-cradle.json'],
  ['../../<b>π</b>.exe', 'b-π-b-exe.json'],
  ['???', 'scene.json'],
  ['CON', 'CON-scene.json'],
])('the title %s makes the file name %s', (title, name) => {
  expect(fileName(title, '.json')).toBe(name);
});

test('balls are named like a spreadsheet’s columns', () => {
  expect([0, 25, 26, 99].map(ballName)).toEqual(['A', 'Z', 'AA', 'CV']);
});

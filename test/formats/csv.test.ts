import { expect, test } from 'vitest';
import { csv } from '../../src/formats/csv.ts';

test('with semicolons, numbers have decimal commas and text keeps its points', () => {
  expect(csv([[-1.5, 2.5e-7, 'No. 1', 'a;b']], ';')).toBe(
    '-1,5;2,5e-7;No. 1;"a;b"\n',
  );
});

import { expect, test } from 'vitest';
import * as formats from '../../src/formats/index.ts';

test('carom/formats exports its public functions and nothing else', () => {
  expect(Object.keys(formats)).toEqual([
    'parseNumber',
    'readScene',
    'writeScene',
    'sceneLink',
  ]);
});

import { expect, test } from 'vitest';
import * as physics from '../../src/physics/index.ts';

test('carom/physics exports its public functions and nothing else', () => {
  expect(Object.keys(physics).sort()).toEqual([
    'collide',
    'createWorld',
    'separate',
    'timeOfImpact',
  ]);
});

import { expect, test } from 'vitest';
import { spreadTargets } from '../../../src/components/plot/spreadTargets.ts';

const at = (x, y) => ({ x, y });

test('hit areas that are clear of each other stay on their points', () => {
  expect(spreadTargets([at(0, 0), at(44, 10)])).toEqual([at(0, 0), at(0, 0)]);
});

test('two that overlap meet halfway between their points', () => {
  // 30 apart and 44 wide, so each gives way by 7.
  expect(spreadTargets([at(0, 0), at(5, -30)])).toEqual([at(0, 7), at(0, -7)]);
});

test('two on one point each keep more than 24 pixels, and still cover it', () => {
  expect(spreadTargets([at(9, 9), at(9, 9)])).toEqual([at(-14, 0), at(14, 0)]);
});

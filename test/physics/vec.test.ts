import { expect, test } from 'vitest';
import {
  degreesBetween,
  fromDegrees,
  mix,
  rotate,
} from '../../src/physics/vec.ts';
import { near, xy } from './balls.ts';

test.each([
  [90, 0, 1],
  [180, -1, 0],
  [-90, 0, -1],
  [360, 1, 0],
])('%d° points exactly along (%d, %d)', (degrees, x, y) => {
  expect(fromDegrees(degrees)).toEqual({ x, y });
});

test('a positive rotation is anticlockwise', () => {
  expect(rotate(xy([2, 1]), 90)).toEqual(near(-1, 2));
});

test('the turn between two directions is the short way round', () => {
  expect(degreesBetween(xy([-1, -1]), xy([-1, 1]))).toBeCloseTo(90, 12);
});

test('a mix of a quarter lies a quarter of the way along', () => {
  expect(mix(xy([1, 1]), xy([5, -7]), 0.25)).toEqual(xy([2, -1]));
});

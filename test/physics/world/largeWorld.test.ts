import { expect, test, vi } from 'vitest';
import { alignedBuffer } from '../../../src/physics/world/alignedBuffer.ts';
import { createGas } from '../../../src/physics/world/gas.ts';
import { FEWEST_TO_PREFETCH } from '../../../src/physics/world/prefetch.ts';
import { ball } from '../balls.ts';
import { runTo } from './scenes.ts';

test('a gas runs the same to the last bit beside enough idle balls to be prefetched', () => {
  const { balls } = createGas({ count: 2000, grain: { radius: 6, mass: 30 } });
  const idle = Array.from({ length: FEWEST_TO_PREFETCH }, (_, index) =>
    ball([1000 + 3 * (index % 150), 3 * Math.floor(index / 150)], 0),
  );
  const alone = runTo(1, { balls });
  const beside = runTo(1, { balls: [...balls, ...idle] });
  // Kinetic theory gives each disc about ten collisions a second, so about 10,000 in all.
  expect(alone.collisions).toBeGreaterThan(5000);
  expect(beside.collisions).toBe(alone.collisions);
  expect(beside.balls().slice(0, balls.length)).toEqual(alone.balls());
});

test('a large buffer is a whole number of WebAssembly’s pages of 65,536 bytes', () => {
  expect(alignedBuffer(1_000_000).byteLength).toBe(16 * 65_536);
});

test('a host without WebAssembly gets an ordinary buffer', () => {
  vi.stubGlobal('WebAssembly', undefined);
  expect(alignedBuffer(1_000_000).byteLength).toBe(1_000_000);
});

import { defineConfig } from 'vitest/config';

// Apart from `npm test`: these checks need git and a registry, and are slow.
export default defineConfig({
  test: {
    include: ['test/package/*.check.ts'],
    hookTimeout: 900_000,
    testTimeout: 600_000,
  },
});

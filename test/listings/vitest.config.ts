import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need Python and Mono.
export default defineConfig({
  test: { include: ['test/listings/*.check.ts'] },
});

import type { Plugin } from 'vite';
import { chunksOf } from './chunks.ts';

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Tells Chromium to compile these chunks on another thread as they arrive,
 * instead of compiling each function when it is first called.
 */
export function compileAhead(names: string[]): Plugin {
  return {
    name: 'compile-ahead',
    augmentChunkHash: ({ name }) => (names.includes(name) ? HINT : undefined),
    generateBundle: {
      // The hint must be the first line, and Vite puts its own line before a banner.
      order: 'post',
      handler(_, bundle) {
        for (const chunk of chunksOf(bundle))
          if (names.includes(chunk.name)) chunk.code = HINT + chunk.code;
      },
    },
  };
}

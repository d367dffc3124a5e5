import type { Plugin } from 'vite';
import { chunksOf, chunksWith } from './chunks.ts';

/**
 * Makes index.html ask for React's renderer, without waiting for `main.tsx` to
 * import it. It is a script and not a preload, so every browser reports a failure.
 */
export function requestRenderer(): Plugin {
  return {
    name: 'request-renderer',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(_, { bundle }) {
        const [renderer] = chunksWith('/react-dom/client', chunksOf(bundle));
        if (!renderer) throw new Error('No chunk holds react-dom/client.');
        const src = `./${renderer.fileName}`;
        return [
          {
            tag: 'script',
            attrs: { type: 'module', crossorigin: true, src },
            injectTo: 'head',
          },
        ];
      },
    },
  };
}

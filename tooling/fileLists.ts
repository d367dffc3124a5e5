import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const assetsOf = (bundle: object = {}): string[] =>
  Object.keys(bundle).filter((file) => file.startsWith('assets/'));

/** Tells the page which scripts to fetch ahead, and writes the service worker with the files to keep. */
export function fileLists(): Plugin {
  return {
    name: 'file-lists',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: (_, { bundle }) => [
        {
          tag: 'script',
          attrs: { type: 'application/json', id: 'scripts' },
          children: JSON.stringify(
            assetsOf(bundle).filter((file) => file.endsWith('.js')),
          ),
          injectTo: 'body',
        },
      ],
    },
    generateBundle: {
      // After index.html is finished.
      order: 'post',
      async handler(_, bundle) {
        const files = JSON.stringify(assetsOf(bundle));
        const page = bundle['index.html'];
        if (page?.type !== 'asset')
          throw new Error('index.html was not built.');
        const version = hash('sha1', files + String(page.source));
        const worker = await readFile('tooling/serviceWorker.js', 'utf8');
        this.emitFile({
          type: 'asset',
          fileName: 'service-worker.js',
          source: `const VERSION = '${version}';\nconst FILES = ${files};\n${worker}`,
        });
      },
    },
  };
}

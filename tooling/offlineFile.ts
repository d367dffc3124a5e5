import { readFile, rm, writeFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

export const OFFLINE_FOLDER = 'dist/offline';

/**
 * Takes the page that has everything inlined, adds the licences of what it
 * holds, and puts it beside the site and in it, to be downloaded.
 */
export function offlineFile(): Plugin {
  return {
    name: 'offline-file',
    async closeBundle() {
      const page = await readFile(`${OFFLINE_FOLDER}/index.html`, 'utf8');
      const notices = await Promise.all(
        ['LICENSE', 'dist/site/licences.md'].map((path) =>
          readFile(path, 'utf8'),
        ),
      );
      const comment = notices.join('\n').replace(/--+/g, '–');
      const file = `${page}\n<!--\n${comment}\n-->\n`;
      await writeFile('dist/carom.html', file);
      await writeFile('dist/site/carom.html', file);
      await rm(OFFLINE_FOLDER, { recursive: true });
    },
  };
}

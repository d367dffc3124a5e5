import { readFile, rm, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

export const OFFLINE_FOLDER = 'dist/offline';

const SCRIPT = /<script type="module"[^>]*>(.*?)<\/script>/s;

const STYLE = /<style rel="stylesheet"[^>]*>(.*?)<\/style>/s;

/** Runs in the page, and turns the packed script back into a script. A page cannot fetch its own file, so it keeps its markup for a plan's download. */
const UNPACK = `
window.offlinePage = document.documentElement.outerHTML;
const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
const source = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
const text = await new Response(source).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', text }));
`;

/** No host compresses a file on a stick, so the script comes gzipped, with the styles in it. */
function withScriptPacked(page: string): string {
  const css = JSON.stringify(STYLE.exec(page)?.[1]);
  const addStyles = `document.head.appendChild(document.createElement('style')).textContent = ${css};`;
  return page.replace(STYLE, '').replace(SCRIPT, (_, script: string) => {
    const packed = gzipSync(addStyles + script, { level: 9 }).toString(
      'base64',
    );
    return `<script type="module">const packed = '${packed}';${UNPACK}</script>`;
  });
}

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
      const file = withScriptPacked(page).replace(
        '</body>',
        () => `<!--\n${comment}\n-->\n</body>`,
      );
      await writeFile('dist/carom.html', file);
      await writeFile('dist/site/carom.html', file);
      await rm(OFFLINE_FOLDER, { recursive: true });
    },
  };
}

import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import highlighter from 'highlight.js';
import type { Plugin } from 'vite';
import type { Listing } from '../src/formats/listing.ts';

const LANGUAGES: Record<string, string> = {
  '.ts': 'TypeScript',
  '.py': 'Python',
  '.cs': 'C#',
};

const ASSIGNED = /^\s*(?:(?:const|let|var) )?([\w.]+) [+-]?= /;
const TESTED = /^\s*(if) \(?([\w.]+)/;

function nameOf(line: string): string | undefined {
  const words = (TESTED.exec(line) ?? ASSIGNED.exec(line))?.slice(1);
  return words?.join(' ').toLowerCase().replaceAll('_', '');
}

function listingOf(source: string, language: string): Listing {
  const seen = new Set<string | undefined>();
  let previous: string | undefined;
  const lines = source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const own = nameOf(line);
      // A name belongs to its first line, and to a lone `return` under a test.
      const name =
        line.trim() === 'return' ? previous : seen.has(own) ? undefined : own;
      seen.add(own);
      previous = name;
      // Line by line is sound, as no comment or string in a listing spans two.
      return { name, html: highlighter.highlight(line, { language }).value };
    });
  return { language, source, lines };
}

/** Imports `file?listing` as a highlighted `Listing`. */
export function listings(): Plugin {
  return {
    name: 'listings',
    enforce: 'pre',
    load: {
      filter: { id: /\?listing$/ },
      async handler(id) {
        const path = id.replace(/\?listing$/, '');
        const language = LANGUAGES[extname(path)] ?? 'plaintext';
        const listing = listingOf(await readFile(path, 'utf8'), language);
        return {
          code: `export default ${JSON.stringify(listing)};`,
          moduleType: 'js',
        };
      },
    },
  };
}

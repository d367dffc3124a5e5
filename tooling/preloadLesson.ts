import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { needsOnlyTrack } from '../src/simulations/two-balls/needsOnlyTrack.ts';
import { chunksOf, chunksWith, type Chunk } from './chunks.ts';
import { slugOf } from './lessons/course.ts';
import { needsByLesson } from './lessons/plugin.ts';

/** Runs in the page, before any other script, so it uses only old syntax. */
const PRELOAD = `
var slug = /^#\\/learn\\/([a-z-]+)/.exec(location.hash);
var wanted = slug && lessons.hasOwnProperty(slug[1]) ? lessons[slug[1]] : [];
wanted.forEach(function (index) {
  var link = document.createElement('link');
  link.rel = 'modulepreload';
  link.crossOrigin = '';
  link.href = files[index];
  document.head.appendChild(link);
});`;

/** These chunks and all that they import, but for what index.html loads anyway. */
function filesNeededBy(roots: Chunk[], chunks: Chunk[]): string[] {
  const withImports = (first: Chunk[]): Set<Chunk> => {
    const found = new Set(first);
    for (const { imports } of found)
      for (const chunk of chunks)
        if (imports.includes(chunk.fileName)) found.add(chunk);
    return found;
  };
  const always = withImports(chunks.filter(({ isEntry }) => isEntry));
  return [...withImports(roots)]
    .filter((chunk) => !always.has(chunk))
    .map(({ fileName }) => fileName);
}

/** Makes index.html ask for the simulations of the lesson in the address, without waiting for the site's own to run. */
export function preloadLesson(): Plugin {
  return {
    name: 'preload-lesson',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const chunks = chunksOf(bundle);
        const needs = [...needsByLesson]
          .map(([path, { simulations, figures }]) => {
            const file = basename(path);
            const roots = simulations
              .map(
                (name) =>
                  `/simulations/${name}/${needsOnlyTrack(name, figures) ? 'onTrack' : 'index'}`,
              )
              .flatMap((path) => chunksWith(path, chunks));
            return [slugOf(file), filesNeededBy(roots, chunks)] as const;
          })
          .sort();
        const files = [...new Set(needs.flatMap(([, needed]) => needed))];
        const lessons = Object.fromEntries(
          needs.map(([slug, needed]) => [
            slug,
            needed.map((file) => files.indexOf(file)),
          ]),
        );
        const data = JSON.stringify([files, lessons]).slice(1, -1);
        return html.replace(
          '<!-- preload the lesson -->',
          () =>
            `<script>(function (files, lessons) {${PRELOAD}\n})(${data});</script>`,
        );
      },
    },
  };
}

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import { lessonTitles } from './lessons/course.ts';
import { writeCompressedCopies } from './precompress.ts';

export const PAGES_FOLDER = 'dist/pages';

type Program = typeof import('../src/pages/static/lessonPages.tsx');

/** Runs the program that was just built, and puts the pages that it renders in the site. */
export function staticPages(): Plugin {
  return {
    name: 'static-pages',
    async writeBundle(_, bundle) {
      const built = (file = ''): string => resolve(PAGES_FOLDER, file);
      const stylesheet = Object.keys(bundle).find((file) =>
        file.endsWith('.css'),
      );
      const css = await readFile(built(stylesheet), 'utf8');
      const program = pathToFileURL(built('lessonPages.js')).href;
      const { lessonPages } = (await import(program)) as Program;

      await mkdir('dist/site/lessons', { recursive: true });
      for (const { file, html } of await lessonPages(css)) {
        await writeFile(`dist/site/lessons/${file}`, html);
        await writeCompressedCopies(`dist/site/lessons/${file}`);
      }
      await rm(PAGES_FOLDER, { recursive: true });
    },
  };
}

/** Lists those pages in index.html, for a crawler and for a browser with no scripts. */
export function linksToLessons(): Plugin {
  return {
    name: 'links-to-lessons',
    apply: 'build',
    async transformIndexHtml(html) {
      const items = (await lessonTitles()).map(
        ({ slug, title }) =>
          `<li><a href="./lessons/${slug}.html">${escapeHtml(title)}</a></li>`,
      );
      return html.replace(
        '<!-- links to lessons -->',
        () =>
          `<nav class="start">You can read each lesson without it, with still figures.<ol>${items.join('')}</ol></nav>`,
      );
    },
  };
}

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

import { runnerImport, type HtmlTagDescriptor, type Plugin } from 'vite';
import { glyphs, NOTICE } from './glyphs.ts';
import { lessons } from './lessons/plugin.ts';

/** Modules whose default export is plain data, each with the id of the element that will hold it. */
const MODULES = [
  { path: 'src/content/outlines.ts', id: 'outlines' },
  { path: 'virtual:glyphs', id: 'glyphs', 'data-licence': NOTICE },
];

/** JSON that is safe in a script element. It has no word for infinity, but 1e999 is read as that. */
export function jsonForPage(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value === Infinity || value === -Infinity ? `\0${value}` : value,
  )
    .replaceAll(/"\\u0000(-?)Infinity"/g, (_, sign: string) => `${sign}1e999`)
    .replaceAll('<', '\\u003c');
}

async function elementFor({
  path,
  ...attributes
}: (typeof MODULES)[number]): Promise<HtmlTagDescriptor> {
  const { module } = await runnerImport<{ default: unknown }>(path, {
    plugins: [lessons(), glyphs()],
  });
  return {
    tag: 'script',
    attrs: { type: 'application/json', ...attributes },
    children: jsonForPage(module.default),
    injectTo: 'body',
  };
}

/**
 * Moves data from the first scripts to the end of index.html. It then arrives
 * during their round trip, when the network would be idle.
 */
export function inlineData(): Plugin {
  return {
    name: 'inline-data',
    apply: 'build',
    enforce: 'pre',
    load(file) {
      const id = MODULES.find(({ path }) => file.endsWith(path))?.id;
      return (
        id &&
        `export default JSON.parse(document.getElementById('${id}').textContent);`
      );
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => Promise.all(MODULES.map(elementFor)),
    },
  };
}

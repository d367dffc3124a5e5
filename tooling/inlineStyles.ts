import type { Plugin } from 'vite';

const LINK = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/;

/**
 * Puts the stylesheet in index.html, after the tags that ask for the scripts.
 * It then arrives during their round trip, when the network would be idle.
 */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(LINK, (_, file: string) => {
          const sheet = bundle[file];
          if (sheet?.type !== 'asset')
            throw new Error(`${file} was not built.`);
          delete bundle[file];
          const css = String(sheet.source).replaceAll(
            'url(./',
            'url(./assets/',
          );
          return `<style>${css}</style>`;
        }),
    },
  };
}

import type { Plugin } from 'vite';

const OLDER_FORMAT = /,\s*url\([^)]+\) format\(["'](?:woff|truetype)["']\)/g;

/** Drops the older font formats from stylesheets: every browser reads woff2. */
export function woff2Only(): Plugin {
  return {
    name: 'woff2-only',
    enforce: 'pre',
    transform: {
      filter: { id: /node_modules.*\.css$/ },
      handler: (css) => ({ code: css.replace(OLDER_FORMAT, ''), map: null }),
    },
  };
}

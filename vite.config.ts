import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import remarkFrontmatter from 'remark-frontmatter';
import remarkMath from 'remark-math';
import remarkMdxFrontmatter from 'remark-mdx-frontmatter';
import { viteSingleFile } from 'vite-plugin-singlefile';
import {
  defineConfig,
  mergeConfig,
  type ViteUserConfig as UserConfig,
} from 'vitest/config';
import { listings } from './tooling/listings.ts';
import { OFFLINE_FOLDER, offlineFile } from './tooling/offlineFile.ts';
import { remarkFormulas } from './tooling/remarkFormulas.ts';
import { remarkSteps } from './tooling/remarkSteps.ts';
import { leanFonts } from './tooling/leanFonts.ts';

const lessons = mdx({
  remarkPlugins: [
    remarkFrontmatter,
    remarkMdxFrontmatter,
    remarkMath,
    remarkFormulas,
    remarkSteps,
  ],
});

const site: UserConfig = {
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [{ ...lessons, enforce: 'pre' }, listings(), react(), leanFonts()],
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.md' },
    // Small fonts would otherwise ride in the stylesheet, used or not.
    assetsInlineLimit: 0,
    // React and KaTeX are both needed for the first screen.
    chunkSizeWarningLimit: 700,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    environment: 'happy-dom',
    setupFiles: 'test/setup.ts',
    testTimeout: 30_000,
  },
};

// A browser will not load modules from a file, so this inlines everything.
const offline: UserConfig = {
  plugins: [viteSingleFile(), offlineFile()],
  build: { outDir: OFFLINE_FOLDER },
};

export default defineConfig(({ mode }) =>
  mode === 'single' ? mergeConfig(site, offline) : site,
);

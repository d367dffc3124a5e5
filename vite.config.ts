import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import remarkFrontmatter from 'remark-frontmatter';
import remarkMath from 'remark-math';
import remarkMdxFrontmatter from 'remark-mdx-frontmatter';
import { defineConfig } from 'vitest/config';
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

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [{ ...lessons, enforce: 'pre' }, react(), leanFonts()],
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.md' },
    // Small fonts would otherwise ride in the stylesheet, used or not.
    assetsInlineLimit: 0,
    // React and KaTeX are both needed for the first screen.
    chunkSizeWarningLimit: 700,
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    environment: 'happy-dom',
    setupFiles: 'test/setup.ts',
    testTimeout: 30_000,
  },
});

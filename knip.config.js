export default {
  entry: [
    'src/physics/index.ts',
    'src/formats/index.ts',
    'src/pages/static/lessonPages.tsx',
    'tooling/lessons/definitions.ts',
    'tooling/serviceWorker.js',
    'test/browser/*.spec.ts',
    'test/package/{*.check,consumer,vitest.config}.ts',
    'test/package/reactConsumer.tsx',
    'test/listings/{*.check,vitest.config}.ts',
    'scripts/countTests.js',
  ],
  // The listings' test runs these from the system.
  ignoreBinaries: ['mcs', 'mono'],
  // Packages of their own, with their own dependencies.
  ignore: ['bench/gas/**', 'examples/**'],
  // Loading Playwright's config would make this check need a browser.
  playwright: { config: [], entry: ['playwright.config.ts'] },
};

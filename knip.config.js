export default {
  entry: [
    'src/physics/index.ts',
    'src/formats/index.ts',
    'tooling/lessons/definitions.ts',
    'tooling/serviceWorker.js',
    'test/browser/*.spec.ts',
    'test/package/{*.check,consumer,vitest.config}.ts',
    'test/package/reactConsumer.tsx',
    'test/listings/{*.check,vitest.config}.ts',
    'scripts/{countTests,recordCollision}.js',
  ],
  // The listings' test and the README's recording run these from the system.
  ignoreBinaries: ['mcs', 'mono', 'convert'],
  // Packages of their own, with their own dependencies.
  ignore: ['bench/gas/**', 'examples/**'],
  // Loading Playwright's config would make this check need a browser.
  playwright: { config: [], entry: ['playwright.config.ts'] },
};

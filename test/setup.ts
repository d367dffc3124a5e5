import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import fc from 'fast-check';
import React from 'react';
import { afterEach } from 'vitest';

fc.configureGlobal({ seed: 20_031_415, numRuns: 300 });

// A part that loads on demand is compiled while its test waits.
configure({ asyncUtilTimeout: 20_000 });

// React records a stack trace for each element until this count passes its limit.
// That took an eighth of the tests' time, and only adds detail to React's warnings.
Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);

if (typeof document !== 'undefined') {
  // KaTeX refuses to run in quirks mode, which is what happy-dom reports.
  Object.defineProperty(document, 'compatMode', { value: 'CSS1Compat' });

  // happy-dom loads no fonts.
  Object.defineProperty(document, 'fonts', {
    value: { ready: Promise.resolve() },
  });

  await import('./translatorGuard.ts');
  // As on a page that has been open for a moment, no formula has to wait.
  await (await import('../src/components/math/useTypeset.ts')).loadTypesetter();

  afterEach(() => {
    cleanup();
    localStorage.clear();
    sessionStorage.clear();
  });
}

import { npm } from './npm.js';

// Vitest keeps an inherited NODE_ENV, and React's production build has no `act`.
process.exitCode = npm(
  ['exec', '--no', '--', 'vitest', 'run', ...process.argv.slice(2)],
  { NODE_ENV: 'test' },
);

import { rmSync } from 'node:fs';

// tsc leaves the output of deleted sources behind, and it would be packed.
rmSync('dist/library', { recursive: true, force: true });

import { afterEach } from 'vitest';
import { resetBrowser } from './device.ts';

afterEach(resetBrowser);

import * as v from 'valibot';
import { createSavedStore } from './savedStore.ts';

export type Theme = 'light' | 'dark';

interface Preferences {
  version: 1;
  /** Follows the system unless chosen. */
  theme?: Theme;
}

export const preferencesStore = createSavedStore<Preferences>(
  'carom.preferences',
  v.object({
    version: v.literal(1),
    theme: v.optional(v.picklist(['light', 'dark'])),
  }),
  { version: 1 },
);

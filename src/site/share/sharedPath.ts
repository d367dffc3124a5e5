import { createContext } from 'react';

/** What Share gives in place of the page's own path, where that path leads to answers. */
export const SharedPathContext = createContext<string | undefined>(undefined);

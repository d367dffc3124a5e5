import { createContext } from 'react';

/** Whether the page may link to the rest of the site. Beside a plan's open question it may not, because those pages give the answer. */
export const LinksOutContext = createContext(true);

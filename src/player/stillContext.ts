import { createContext } from 'react';

/** True where a figure is drawn only once. It must then finish at once any work that it would spread over frames. */
export const StillContext = createContext(false);

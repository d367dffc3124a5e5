/** A lesson's page, from beside it. */
export const pageFile = (slug: string): string => `${slug}.html`;

/** A route of the site, from a lesson's page. Not every host opens a folder's index. */
export const liveAddress = (path: string): string => `../index.html#${path}`;

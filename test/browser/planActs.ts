import { test } from './inspect.ts';

const byRole = (role) => (page, name) =>
  page.getByRole(role, { name, exact: true });

export const button = byRole('button');
export const link = byRole('link');
export const field = byRole('textbox');
export const title = (page) => page.locator('h1:visible');

/** Presses a button, and returns the path of the file that it saved. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, name).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

import { readdirSync } from 'node:fs';

/** Every lesson's slug, from the names of the files. */
export const SLUGS = readdirSync('src/content/lessons').map((file) =>
  file.replace(/^\d+-|\.mdx$/g, ''),
);

/** The addresses of a lesson's steps, from its own page. */
export async function stepsOf(page, slug) {
  await page.goto(`/#/learn/${slug}`);
  const links = page.getByRole('link', { name: /^Step \d+/ });
  await links.first().waitFor();
  return links.evaluateAll((all) => all.map((link) => link.hash));
}

/** Answers the step's question, if it has one. */
export async function answer(page) {
  const last = page
    .getByRole('group', { name: 'Predict' })
    .locator('button')
    .last();
  if ((await last.count()) === 0) return false;
  await last.click();
  return true;
}

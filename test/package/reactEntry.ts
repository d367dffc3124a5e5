import type { Page } from '@playwright/test';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import example from '../../examples/mdx-site/package.json';
import manifest from '../../package.json';
import { node, npm, tsc } from './commands.ts';
import { openSite, type Site } from './openSite.ts';

const EXAMPLE = 'examples/mdx-site';

/** What the example needs besides Carom, and the types for React. */
const PACKAGES = Object.entries({
  ...example.dependencies,
  ...example.devDependencies,
  '@types/react': manifest.devDependencies['@types/react'],
  '@types/react-dom': manifest.devDependencies['@types/react-dom'],
})
  .filter(([name]) => name !== 'carom')
  .map(([name, range]) => `${name}@${range}`);

const withPlainSpaces = (text: string) => text.replace(/\s/g, ' ');

const labelsIn = (html: string) =>
  [...html.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) =>
    withPlainSpaces(text!),
  );

const labelsOf = async (page: Page, figure: number) =>
  labelsIn(
    (await page.locator('figure').nth(figure).innerHTML()).replaceAll(
      '&nbsp;',
      ' ',
    ),
  );

/** Every computed style of the article's own elements, but those that follow from a height. */
const hostStyles = (page: Page) =>
  page
    .locator('html, body, main, main > *, figcaption')
    .evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return [...style]
          .filter((name) => !/^(height|block-size|.*-origin|--.*)$/.test(name))
          .map((name) => `${name}: ${style.getPropertyValue(name)}`);
      }),
    );

const sizesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { width, height } = element.getBoundingClientRect();
      return [width, height].map(Math.round);
    }),
  );

/** Checks `carom/react` in a project that has Carom installed. */
export function describeReactEntry(project: string): void {
  describe('with React', () => {
    let site: Site;

    beforeAll(async () => {
      await npm(project, 'install', '--no-audit', ...PACKAGES);
      for (const name of ['index.html', 'vite.config.js', 'src'])
        cpSync(join(EXAMPLE, name), join(project, name), { recursive: true });
      await node(project, 'node_modules/vite/bin/vite.js', 'build');
      site = await openSite(join(project, 'dist'));
      return site.close;
    });

    test('a typed program compiles, and renders each figure on a server', async () => {
      cpSync('test/package/reactConsumer.tsx', join(project, 'server.tsx'));
      await tsc(project, '--jsx', 'react-jsx', 'server.tsx');
      const html = JSON.parse(await node(project, 'server.js'));
      // 3 kg at 6 m/s meets 1 kg at −2 m/s: 16 kg·m/s and 56 J. They part at
      // half of 8 m/s, so at 3 and 7 m/s. At the limits, 6 + 4 and −2 − 4.
      const expected = {
        track: ['6.0 m/s', '−2.0 m/s', '3.0 m/s', '7.0 m/s'],
        contact: ['(3.0, 0)', '(7.0, 0)'],
        plane: ['(6.0, −2.0)', '(3.0, 7.0)', '16.0 kg·m/s', '56.0 J'],
        ratio: ['3.0 m/s', '7.0 m/s', '10.0', '−6.0'],
      };
      for (const [name, labels] of Object.entries(expected))
        expect(labelsIn(html[name]), name).toEqual(
          expect.arrayContaining(labels),
        );
    });

    test('in the example, a drag in one figure changes another', async () => {
      const page = await site.open();
      // 2 kg at 4 m/s and 3 kg at −1 m/s leave at −2 and 3 m/s.
      expect(await labelsOf(page, 1)).toContain('(−2.0, 3.0)');
      const handle = page
        .getByRole('slider', { name: 'Velocity of A' })
        .first();
      // The chevrons are not centred on the tip, so a bounding box would miss it.
      const tip = await handle.evaluate((group: SVGGElement) => {
        const { e, f } = group.getScreenCTM()!;
        return { x: e, y: f };
      });
      const tail = (await page
        .locator('[data-mark="before-tail-a"]')
        .boundingBox())!;
      await page.mouse.move(tip.x, tip.y);
      await page.mouse.down();
      await page.mouse.move(tail.x + tail.width / 2, tip.y, { steps: 4 });
      await page.mouse.up();
      // With A at rest, the centre of mass moves at −0.6 m/s.
      await expect.poll(() => labelsOf(page, 1)).toContain('(−1.2, −0.2)');
    });

    test('the figures add no stylesheet, and change no style of the page', async () => {
      const page = await site.open();
      const sheets = await page.evaluate(
        () => document.styleSheets.length + document.adoptedStyleSheets.length,
      );
      expect(sheets).toBe(1);
      const withFigures = await hostStyles(page);

      const article = await page.locator('main').evaluate((main) => {
        for (const figure of main.querySelectorAll('figure > div'))
          figure.remove();
        return main.outerHTML;
      });
      const css = readFileSync(join(EXAMPLE, 'src/style.css'), 'utf8');
      await page.goto('about:blank');
      await page.setContent(
        `<!doctype html><html lang="en"><style>${css}</style>${article}`,
      );
      expect(withFigures.length).toBeGreaterThan(10);
      expect(withFigures).toEqual(await hostStyles(page));
    });

    test('the page’s rules for icons and text do not reach the figures', async () => {
      const page = await site.open();
      const before = await sizesOf(page, 'svg, text');
      await page.addStyleTag({
        content: `svg { width: 1em; height: 1em }
          figure { font-variant: small-caps; word-spacing: 9px }
          figure * { font-size: 32px; font-family: monospace }
          div { margin: 9px; padding: 9px }`,
      });
      expect(await sizesOf(page, 'svg, text')).toEqual(before);
    });

    test('a figure fills its box, and never widens a grid', async () => {
      const page = await site.open();
      await page.addStyleTag({
        content: `main { display: grid; grid-template-columns: 1fr 1fr; width: 600px }
          main > :not(figure), figcaption { display: none }
          figure { height: 410px }`,
      });
      await expect
        .poll(() => sizesOf(page, 'svg'))
        .toEqual(Array(4).fill([300, 410]));
    });
  });
}

import { expect, test } from '@playwright/test';
import { PLAN } from './course.ts';
import { button, field } from './planActs.ts';
import { servingPage, whileServing } from './servers.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.setTimeout(120_000);

/** What course platforms do to a frame. */
const FRAMES = [
  'scrolling="no"',
  'sandbox="allow-scripts allow-same-origin"',
  'sandbox="allow-scripts"',
];

const PAGES = [
  '/learn/normal-and-tangent/approach?embed',
  '/learn/two-laws/momentum?embed=figure',
  '/learn/two-laws/momentum',
  '/learn/two-laws?page',
  '/lab?embed',
  '/solve?ma=2&mb=1&va=3&da2=20&embed',
  '/practice?embed',
  '/practice?kind=stick&seed=3&embed',
  '/practice/worksheet?seed=1&embed',
  '/glossary',
  '/',
];

function inFrame(page, site, attributes, path, use) {
  const course = `<input autofocus aria-label="Notes"><br>
    <iframe src="${site}#${path}" ${attributes} width="420" height="560"></iframe>`;
  return whileServing(servingPage(course), async (address) => {
    await page.goto(address);
    const frame = page.frameLocator('iframe');
    await frame.locator('h1').waitFor({ state: 'attached' });
    await use(frame);
  });
}

for (const attributes of FRAMES) {
  test(`with ${attributes}, every page opens, scrolls to its end and leaves the focus alone`, async ({
    page,
    baseURL,
  }) => {
    for (const path of PAGES)
      await inFrame(page, baseURL, attributes, path, async (frame) => {
        await expect(frame.locator('main [role=alert]'), path).toHaveCount(0);
        const last = frame
          .locator(
            path.includes('approach')
              ? 'article a'
              : 'main :is(a, button, p):visible',
          )
          .last();
        // A script could scroll what a reader cannot, so this uses the wheel.
        await page.mouse.move(20, 560);
        await expect(async () => {
          await page.mouse.wheel(0, 5000);
          const bottom = await last.evaluate(
            (one) => one.getBoundingClientRect().bottom,
          );
          expect(bottom, path).toBeLessThanOrEqual(560);
        }).toPass({ intervals: [100], timeout: 10_000 });
        await expect(page.getByLabel('Notes'), path).toBeFocused();
      });
  });

  test(`with ${attributes}, Practice checks an answer by its button and by Enter`, ({
    page,
    baseURL,
  }) =>
    inFrame(
      page,
      baseURL,
      attributes,
      '/practice?kind=stick&seed=3&embed',
      async (frame) => {
        // 2 kg at 3 m/s sticks to 5 kg at −4 m/s: −2 m/s, and 49 J becomes 14 J.
        const fields = frame.getByRole('textbox');
        await fields.first().fill('9');
        await fields.last().fill('35');
        await frame.getByRole('button', { name: 'Check' }).click();
        await expect(frame.getByText('Not correct.').first()).toBeVisible();
        await fields.first().fill('-2');
        await fields.first().press('Enter');
        await expect(frame.getByRole('main').getByText('Right.')).toBeVisible();
      },
    ));
}

test('in a frame that stores nothing, a plan says so, and a code keeps its answers', ({
  page,
  baseURL,
}) =>
  inFrame(
    page,
    baseURL,
    'sandbox="allow-scripts"',
    `${PLAN}&embed&item=3`,
    async (frame) => {
      await button(frame, 'Zero').click();
      await expect(frame.getByRole('alert')).toContainText('not being saved');
      await button(frame, 'Keep my answers').click();
      const code = await field(frame, 'Your answers so far').inputValue();

      await page.reload();
      await button(frame, 'Keep my answers').click();
      await field(frame, /Paste the code/).fill(code);
      await button(frame, 'Use this code').click();
      await button(frame, 'Close').click();
      await expect(button(frame, 'Zero')).toHaveAttribute(
        'aria-pressed',
        'true',
      );
    },
  ));

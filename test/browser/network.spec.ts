import {
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { SLUGS, visit } from './course.ts';
import { whileServing } from './servers.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.setTimeout(90_000);

const heading = (page) => page.getByRole('heading', { level: 1 });
const mass = (page) => page.getByRole('textbox', { name: 'Mass of A' });

async function typeMass(page) {
  await mass(page).fill('7');
  await mass(page).press('Enter');
}

/** The site asks for its service worker once it has fetched everything else. */
const fetchedAhead = (page) =>
  page.waitForEvent('console', (message) =>
    message.text().includes('Service Worker'),
  );

test('with the network cut in mid-lesson, Share, every other lesson and the tools open', async ({
  page,
  context,
}) => {
  const fetched = fetchedAhead(page);
  await visit(page, '/learn/two-laws/momentum');
  await fetched;
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('textbox', { name: /^Link/ })).toBeVisible();
  await page.keyboard.press('Escape');
  for (const path of [
    ...SLUGS.map((slug) => `/learn/${slug}`),
    '/lab',
    '/solve',
    '/',
  ]) {
    await visit(page, path);
    await expect(page.locator('[data-figure] svg').first(), path).toBeVisible();
  }
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a reload with the server gone keeps the step and its numbers', async ({
    page,
  }) => {
    await whileServing(sirv('dist/site'), async (address) => {
      await page.goto(`${address}/#/learn/two-laws/momentum`);
      await typeMass(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    });
    await page.reload();
    await expect(mass(page)).toHaveValue(/^7\skg$/);
  });

  test('a host that answers with a server error does not show its error page', async ({
    page,
  }) => {
    const site = sirv('dist/site');
    let status;
    const host = (request, response) =>
      status
        ? response.writeHead(status).end('Down for maintenance')
        : site(request, response);
    await whileServing(host, async (address) => {
      await page.goto(`${address}/#/learn/two-laws/momentum`);
      await typeMass(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      for (status of [503, 500, 522]) {
        await page.reload();
        await expect(mass(page)).toHaveValue(/^7\skg$/);
      }
    });
  });
});

test.describe('if the network drops before the course has been fetched', () => {
  let isCut;
  test.beforeEach(async ({ page }) => {
    isCut = false;
    let lost = /ShareDialog-|02-normal/;
    // These two are lost until the next reload.
    await page.route('**/*', (route) => {
      if (isCut || lost?.test(route.request().url())) return route.abort();
      return route.continue();
    });
    await visit(page, '/learn/two-laws/momentum');
    await typeMass(page);
    isCut = true;
    lost = undefined;
  });

  test('Share says so, and the lesson stays', async ({ page }) => {
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByRole('dialog')).toContainText(
      'could not reach the network',
    );
    await page.keyboard.press('Escape');
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toHaveText('Two balls with the same speed');
  });

  test('the next lesson says so, and opens by itself when the network returns', async ({
    page,
  }) => {
    await visit(page, '/learn/two-laws/challenge');
    await page.locator('[rel=next]').click();
    await expect(heading(page)).toHaveText('This page could not be loaded');
    await page.goBack();
    await expect(heading(page)).toHaveText('Make A stop');
    await page.goForward();
    await expect(heading(page)).toHaveText('This page could not be loaded');
    isCut = false;
    await expect(heading(page)).toHaveText('A collision in two dimensions', {
      timeout: 15_000,
    });
    await page.keyboard.press('PageUp');
    await page.getByRole('link', { name: /^Step 3:/ }).click();
    await expect(mass(page)).toHaveValue(/^7\skg$/);
  });
});

/** Copies the site, and returns a function that renames a lesson's file in the copy, as a new release would. */
function deployTo(folder) {
  cpSync('dist/site', folder, { recursive: true });
  const files = readdirSync(`${folder}/assets`).filter((file) =>
    file.endsWith('.js'),
  );
  const old = files.find((file) => file.startsWith('02-normal'));
  return () => {
    for (const file of [
      'index.html',
      ...files.map((name) => `assets/${name}`),
    ]) {
      const text = readFileSync(`${folder}/${file}`, 'utf8');
      writeFileSync(`${folder}/${file}`, text.replaceAll(old, 'renamed.js'));
    }
    renameSync(`${folder}/assets/${old}`, `${folder}/assets/renamed.js`);
  };
}

test('after a redeploy, a lesson whose file has gone opens by itself', async ({
  page,
}, { outputDir }) => {
  const redeploy = deployTo(outputDir);
  await whileServing(sirv(outputDir, { dev: true }), async (address) => {
    // An embed fetches nothing ahead.
    await page.goto(`${address}/#/learn/two-laws?embed`);
    await heading(page).waitFor();
    redeploy();
    await page.goto(`${address}/#/learn/normal-and-tangent?embed`);
    await expect(heading(page)).toHaveText('A collision in two dimensions');
  });
});

test('a file that stays missing causes one reload, and no more', async ({
  page,
}) => {
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  await page.route(/02-normal/, (route) => route.abort());
  await page.goto('/#/learn/normal-and-tangent');
  await expect.poll(() => loads).toBe(2);
  // The second and third times that the new page looks for the network.
  await page.waitForRequest((request) => request.resourceType() === 'fetch');
  await page.waitForRequest((request) => request.resourceType() === 'fetch');
  expect(loads).toBe(2);
  await expect(heading(page)).toHaveText('This page could not be loaded');
});

/** Holds back the files that match, until the function returned is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('on a slow network, the site and then the lesson say that they are loading', async ({
  page,
}) => {
  const [site, lesson] = [
    await hold(page, /index-.*\.js/),
    await hold(page, /01-two-laws/),
  ];
  await page.goto('/#/learn/two-laws', { waitUntil: 'commit' });
  await expect(page.getByText('Loading Carom…')).toBeVisible();
  site();
  await expect(page.getByText('Loading…')).toBeVisible();
  lesson();
  await expect(heading(page)).toHaveText('A first collision');
});

test('a lesson’s simulations are asked for before the site’s own script has arrived', async ({
  page,
}) => {
  const site = await hold(page, /index-.*\.js/);
  const asked = page.waitForRequest(/assets\/wall-/);
  await page.goto('/#/learn/counting-pi', { waitUntil: 'commit' });
  await asked;
  await expect(page.getByText('Loading Carom…')).toBeVisible();
  site();
  await expect(heading(page)).toBeVisible();
});

test('the site’s own script runs before React’s renderer has arrived', async ({
  page,
}) => {
  const renderer = await hold(page, /client-.*\.js/);
  const asked = page.waitForRequest(/01-two-laws/);
  await page.goto('/#/learn/two-laws', { waitUntil: 'commit' });
  await asked;
  await expect(page.getByText('Loading Carom…')).toBeVisible();
  renderer();
  await expect(heading(page)).toHaveText('A first collision');
});

for (const script of ['index', 'client'])
  test(`a first visit that loses the ${script} script says so, and opens when the network returns`, async ({
    page,
  }) => {
    await page.route(`**/assets/${script}-*.js`, (route) => route.abort());
    await page.goto('/#/learn/two-laws');
    await expect(page.getByText('Carom could not be loaded')).toBeVisible();
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(heading(page)).toHaveText('A first collision');
  });

test('the first step can be read and dragged without KaTeX or any font', async ({
  page,
}) => {
  await hold(page, /typeset-|\.woff2/);
  await page.goto('/#/learn/two-laws', { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'It stops' })).toBeVisible();
  const handle = page.getByRole('slider', { name: 'Velocity of A' });
  await handle.press('ArrowLeft');
  await expect(handle).toHaveAttribute('aria-valuenow', '3.9');
});

test('formulas that arrive late have the numbers of a drag, and do not move the figure', async ({
  page,
}) => {
  const katex = await hold(page, /typeset-/);
  await page.goto('/#/learn/two-laws/momentum', { waitUntil: 'commit' });
  await page
    .getByRole('slider', { name: 'Velocity of A' })
    .press('Shift+ArrowLeft');
  await expect(heading(page)).toBeHidden();
  await page.evaluate(() => document.fonts.ready);
  const track = page.locator('[data-figure=track]');
  const place = await track.boundingBox();
  katex();
  await expect(page.locator('.katex-html').last()).toContainText(
    '(2)(3.0)+(3)(−1.0)=3.0',
  );
  expect(await track.boundingBox()).toEqual(place);
});

test('a formula that arrives while a handle is held has the handle’s numbers', async ({
  page,
}) => {
  const katex = await hold(page, /typeset-/);
  await page.goto('/#/learn/two-laws/momentum', { waitUntil: 'commit' });
  const handle = page.getByRole('slider', { name: 'Velocity of A' });
  await handle.hover();
  const { x, y } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x - 10, y);
  await expect(handle).not.toHaveAttribute('aria-valuenow', '4');
  const velocity = Number(await handle.getAttribute('aria-valuenow'));
  katex();
  // 2 kg at that velocity, and 3 kg at −1 m/s.
  const total = page.locator('.katex-html').last().locator('.slot').last();
  await expect
    .poll(async () => Number(await total.innerText()))
    .toBeCloseTo(2 * velocity - 3, 5);
});

test('a step whose KaTeX is lost says so, and opens by itself when the network returns', async ({
  page,
}) => {
  const lost = ({ pathname }) => /typeset-/.test(pathname);
  await page.route(lost, (route) => route.abort());
  await page.route('/', (route) =>
    route.request().isNavigationRequest() ? route.continue() : route.abort(),
  );
  await page.goto('/#/learn/two-laws/momentum');
  await expect(heading(page)).toHaveText('This page could not be loaded');
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(heading(page)).toHaveText('Mass times velocity');
});

test('a browser below the floor is told so, and no other is', async ({
  page,
}) => {
  const warning = page.getByText('This browser is too old');
  await visit(page, '/');
  await expect(warning).toBeHidden();
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...test) => !test[0].includes(':has(') && supports(...test);
  });
  await page.reload();
  await expect(warning).toContainText('Safari 16.4');
  await expect(warning).toBeInViewport();
});

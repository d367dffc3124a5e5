import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { expect, test as withNetworkErrors } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { standInApi } from '../tools/plan/standInApi.ts';
import { test } from './inspect.ts';
import { button, downloaded, field, link, title } from './planActs.ts';
import { whileServing } from './servers.ts';

const RUNTIME = readFileSync(
  new URL(import.meta.resolve('scorm-again/scorm12')),
  'utf8',
);

/** A course platform: a real SCORM 1.2 runtime, with what it stored, around the package's page. */
const platformPage = (
  href,
  cmi,
) => `<!doctype html><link rel="icon" href="data:,">
<script type="module">
  import { Scorm12API } from '/runtime.js';
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi: ${JSON.stringify(cmi)} });
  window.calls = [];
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    const call = API[name];
    API[name] = (...values) => {
      const reply = call.apply(API, values);
      calls.push({ name, values, error: API.LMSGetLastError() });
      return reply;
    };
  }
  document.querySelector('iframe').src = '/package/${href}';
</script>
<iframe width="1000" height="600"></iframe>`;

async function leave(page) {
  await page.evaluate(async () => {
    const frame = document.querySelector('iframe');
    await new Promise((left) =>
      Object.assign(frame, { onload: left, src: 'about:blank' }),
    );
  });
  const { cmi, calls } = await page.evaluate(() => ({
    cmi: window.API.renderCMIToJSONObject().cmi,
    calls: window.calls,
  }));
  expect(calls.filter(({ error }) => error !== '0')).toEqual([]);
  expect([calls[0].name, calls.at(-1).name]).toEqual([
    'LMSInitialize',
    'LMSFinish',
  ]);
  // The runtime lets longer data pass, where a platform would not.
  expect(cmi.suspend_data.length).toBeLessThanOrEqual(4096);
  return cmi;
}

const interactionsIn = (cmi) =>
  Object.values(cmi.interactions).map(
    ({ id, type, student_response, result }) =>
      `${id} ${type} ${student_response} ${result}`,
  );

async function packageFiles(page) {
  await page.goto('/#/plan');
  await page
    .getByLabel('Plan file')
    .setInputFiles('test/fixtures/plans-1/plan.json');
  await button(page, 'Give').click();
  return unzipSync(readFileSync(await downloaded(page, 'SCORM package')));
}

test.setTimeout(120_000);

test('a SCORM package is left half way, resumed and finished, with the right score', async ({
  page,
}) => {
  const files = await packageFiles(page);
  const href = await page.evaluate(
    (manifest) =>
      new DOMParser()
        .parseFromString(manifest, 'text/xml')
        .querySelector('manifest > resources > resource')
        .getAttribute('href'),
    strFromU8(files['imsmanifest.xml']),
  );

  const student = { student_id: 's17', student_name: 'One, Student' };
  let stored = { core: student };
  function serve({ url }, response) {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    const body = { '/': platformPage(href, stored), '/runtime.js': RUNTIME }[
      url
    ];
    response
      .setHeader('content-type', type)
      .end(body ?? files[url.replace('/package/', '')]);
  }

  await whileServing(serve, async (address) => {
    const frame = page.frameLocator('iframe');
    const turn = () => frame.locator('a[rel=next]').click();
    await page.goto(address);
    await link(frame, 'Start').click();
    await button(frame, 'It stops').click();
    await turn();
    await field(frame, /B’s velocity after/).fill('4');
    await button(frame, 'Check').click();

    const halfWay = await leave(page);
    expect(halfWay.core).toMatchObject({
      lesson_status: 'incomplete',
      exit: 'suspend',
      score: { raw: '25' },
    });
    expect(interactionsIn(halfWay)).toEqual([
      'item-1 choice b correct',
      'item-2 fill-in 4 wrong',
    ]);
    expect(
      await page.evaluate(() => localStorage.getItem('carom.plan-work')),
    ).toBeNull();

    const { lesson_location, lesson_status } = halfWay.core;
    stored = {
      core: { ...student, lesson_location, lesson_status, entry: 'resume' },
      suspend_data: halfWay.suspend_data,
    };
    // As on another computer.
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await link(frame, 'Continue').click();
    await expect(field(frame, /B’s velocity after/)).toHaveValue('4');
    // 3 × 5 − 6 × 1 = −3 × 1 + 6v
    await field(frame, /B’s velocity after/).fill('2');
    await button(frame, 'Check').click();
    await turn();
    await button(frame, 'Zero').click();
    await turn();
    await field(frame, /Their velocity/).fill('2.11');
    await field(frame, /Kinetic energy/).fill('14.2');
    await button(frame, 'Check').click();
    for (const heading of [
      'Car and van',
      'Sticking together',
      'Your summary',
    ]) {
      await turn();
      await expect(title(frame)).toHaveText(heading);
    }
    await expect(frame.getByText('Your score is 3 out of 4.')).toBeVisible();

    const finished = await leave(page);
    expect(finished.core).toMatchObject({
      lesson_status: 'completed',
      score: { raw: '75' },
    });
    expect(interactionsIn(finished)).toEqual([
      'item-1 choice b correct',
      'item-2 fill-in 2 correct',
      'item-3 choice c wrong',
      'item-4 fill-in 2.11; 14.2 correct',
    ]);
  });
});

/** A player with Moodle's faults. It has its launch data in its markup, and a commit that cannot connect says "true". */
const faultyPlayer = (stored) => `<!doctype html><link rel="icon" href="data:,">
<a href="/course">Course</a>
<iframe width="1000" height="600"></iframe>
<script>
  window.API = (${standInApi})(${JSON.stringify(stored)}, (changes) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/commit', false);
    try {
      request.send(JSON.stringify(changes));
      return request.status === 200;
    } catch {
      return true;
    }
  });
  document.querySelector('iframe').src = '/index.html';
</script>`;

withNetworkErrors(
  'the grade survives a server error, a dead network, going offline and the browser’s Back',
  async ({ page, context }) => {
    const files = await packageFiles(page);
    const stored = { 'cmi.core.student_id': 's17' };
    const score = () => stored['cmi.core.score.raw'];
    let [fault, launches] = [undefined, 0];
    async function serve(request, response) {
      if (fault === 'dead') return request.socket.destroy();
      if (request.url === '/commit') {
        const changes = await json(request);
        if (fault === 'error') return response.writeHead(503).end();
        Object.assign(stored, changes);
      }
      launches += Number(request.url === '/');
      response
        .setHeader('content-type', 'text/html')
        .end(
          { '/': faultyPlayer(stored), '/index.html': files['index.html'] }[
            request.url
          ] ?? 'Course',
        );
    }

    await whileServing(serve, async (address) => {
      const frame = page.frameLocator('iframe');
      const turn = () => frame.locator('a[rel=next]').click();
      const warning = frame.getByRole('alert');
      await page.goto(address);
      await link(frame, 'Start').click();
      fault = 'error';
      await button(frame, 'It stops').click();
      await expect(warning).toContainText('may not have your latest answers');
      fault = undefined;
      await turn();
      await expect(warning).toBeHidden();
      expect(score()).toBe('25');

      fault = 'dead';
      // 3 × 5 − 6 × 1 = −3 × 1 + 6v
      await field(frame, /B’s velocity after/).fill('2');
      await button(frame, 'Check').click();
      await expect(warning).toBeVisible();
      fault = undefined;
      await button(frame, 'Send again').click();
      await expect(warning).toBeHidden();
      expect(score()).toBe('50');

      await turn();
      await context.setOffline(true);
      await button(frame, 'The same').click();
      await expect(warning).toBeVisible();
      await context.setOffline(false);
      await expect(warning).toBeHidden();
      expect(score()).toBe('75');

      await link(page, 'Course').click();
      await page.goBack();
      await link(frame, 'Your summary').click();
      expect(launches).toBe(1);
      await expect(frame.getByText('Your score is 3 out of 4.')).toBeVisible();
      await link(frame, 'Trolleys').click();
      await field(frame, /Their velocity/).fill('9');
      await field(frame, /Kinetic energy/).fill('1');
      await button(frame, 'Check').click();
      expect(stored).toMatchObject({
        'cmi.core.score.raw': '75',
        'cmi.interactions.0.result': 'correct',
        'cmi.interactions.3.student_response': '9; 1',
      });
    });
  },
);

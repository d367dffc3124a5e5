import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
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

test('a SCORM package is left half way, resumed and finished, with the right score', async ({
  page,
}) => {
  test.setTimeout(120_000);
  await page.goto('/#/plan');
  await page
    .getByLabel('Plan file')
    .setInputFiles('test/fixtures/plans-1/plan.json');
  await button(page, 'Give').click();
  const files = unzipSync(
    readFileSync(await downloaded(page, 'SCORM package')),
  );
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
      'item-2 fill-in 2 correct',
      'item-3 choice c wrong',
      'item-4 fill-in 2.11; 14.2 correct',
    ]);
  });
});

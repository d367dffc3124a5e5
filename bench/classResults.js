import { readFileSync } from 'node:fs';

const fixture = (name) =>
  JSON.parse(readFileSync(`test/fixtures/plans-1/${name}.json`, 'utf8'));

const repeated = (list, times) => Array(times).fill(list).flat();

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 0 }),
    page.getByRole('button', { name: button }).click({ timeout: 0 }),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

/** Makes the plan, and returns an empty hand-in for it. */
async function blankHandIn(page, address, plan) {
  await page.goto(`${address}#/plan`);
  await page.getByLabel('Plan file').setInputFiles({
    name: 'plan.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(plan)),
  });
  const preview = page.getByRole('link', { name: 'Preview' });
  await page.goto(`${address}${await preview.getAttribute('href')}&item=end`);
  await page.getByLabel('Your name').fill('Student');
  return JSON.parse(await saved(page, 'Save a file'));
}

/** Runs in the page. */
function dropFiles({ handIn, students }) {
  const dataTransfer = new DataTransfer();
  for (let number = 1; number <= students; number++) {
    const own = { ...handIn, student: `s${number}`, name: `Student ${number}` };
    dataTransfer.items.add(new File([JSON.stringify(own)], `${number}.json`));
  }
  setTimeout(() => {
    const began = performance.now();
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { startTime, duration } of tasks.getEntries())
        if (startTime > began)
          window.longestTask = Math.max(window.longestTask, duration);
    }).observe({ type: 'longtask' });
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  });
}

/** The time to show a class's dropped files, and the longest pause until its CSV is saved, in milliseconds. */
export async function classLoad(browser, address, { students, items }) {
  const page = await browser.newPage();
  const sample = fixture('plan');
  const times = Math.floor(items / sample.items.length);
  const varied = sample.items.map((item) => ({ ...item, vary: true }));
  const blank = await blankHandIn(page, address, {
    ...sample,
    items: repeated(varied, times),
  });
  const typed = { first: { answer: ['2.5', '14'], verdict: 'wrong' } };
  const results = repeated(fixture('hand-in').results.with(3, typed), times);

  await page.goto(`${address}#/class`);
  await page.getByRole('button', { name: 'Choose files' }).waitFor();
  await page.evaluate(dropFiles, { handIn: { ...blank, results }, students });
  const began = performance.now();
  await page.getByText(`${students} students`).first().waitFor({ timeout: 0 });
  const shown = performance.now() - began;
  await saved(page, 'Roster as CSV');
  const longestPause = await page.evaluate(() => window.longestTask);
  await page.close();
  return { shown, longestPause };
}

import { quantile } from 'd3-array';

const SLOWDOWN = 4;
const MOVES = 120;
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The busiest step of each lesson, and the handle to drag there. */
export const DRAGS = [
  { step: 'two-laws/impulse', handle: 'Velocity of A' },
  { step: 'normal-and-tangent/split', handle: 'Velocity of A' },
  { step: 'line-and-ellipse/glancing', handle: 'Velocities before' },
  { step: 'mass-ratio/dial', handle: 'Mass ratio on the graph' },
];

async function millisecondsWorked(devtools) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics
    .filter(({ name }) => WORK.includes(name))
    .reduce((sum, { value }) => sum + 1000 * value, 0);
}

/** Script, style and layout for each move of a drag, on a slowed processor. */
export async function dragCost(browser, address, { step, handle }) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
  });
  await page.goto(`${address}#/learn/${step}`);
  const grip = page.getByRole('slider', { name: handle, exact: true });
  await grip.hover();
  await page.waitForLoadState('networkidle');
  const { x, y, width, height } = await grip.boundingBox();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.mouse.down();

  const costs = [];
  let value = await grip.getAttribute('aria-valuetext');
  for (let move = 1; move <= MOVES; move++) {
    const angle = move / 5;
    const before = await millisecondsWorked(devtools);
    await page.mouse.move(
      x + width / 2 + 45 * (Math.cos(angle) - 1),
      y + height / 2 + 45 * Math.sin(angle),
    );
    await page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))',
    );
    const cost = (await millisecondsWorked(devtools)) - before;
    // A move that snaps to the same value does no work, and would flatter us.
    const moved = await grip.getAttribute('aria-valuetext');
    if (moved !== value) costs.push(cost);
    value = moved;
  }
  await page.close();
  if (costs.length < MOVES / 3)
    throw new Error(`${step}: the drag did not take.`);
  return { median: quantile(costs, 0.5), slow: quantile(costs, 0.95) };
}

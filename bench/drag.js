import { compare } from './released.js';

const SLOWDOWN = 4;
const FRAMES = 120;
const ROUNDS = 5;
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The busiest step of each lesson, and the handle to drag there. */
export const DRAGS = [
  { step: 'two-laws/impulse', handle: 'Velocity of A' },
  { step: 'normal-and-tangent/split', handle: 'Velocity of A' },
  { step: 'line-and-ellipse/glancing', handle: 'Velocities before' },
  { step: 'mass-ratio/infinity', handle: 'Mass ratio on the graph' },
  { step: 'glancing-blows/unknowns', handle: 'Velocity of A' },
  { step: 'lost-energy/most', handle: 'Velocities before' },
  { step: 'overlap-and-bumpers/bumpers', handle: 'Bumper 2' },
  { step: 'write-it-yourself/split', handle: 'Velocity of A' },
];

async function workSoFar(devtools) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics
    .filter(({ name }) => WORK.includes(name))
    .reduce((sum, { value }) => sum + 1000 * value, 0);
}

/**
 * Runs in the page, and moves the held handle in every frame. Playwright's own
 * mouse is slower than that, and would leave idle frames to flatter the mean.
 */
async function circle(grip, frames) {
  const { requestAnimationFrame, PointerEvent } =
    grip.ownerDocument.defaultView;
  const { x, y, width, height } = grip.getBoundingClientRect();
  const values = new Set();
  for (let frame = 1; frame <= frames; frame++) {
    const angle = (2 * Math.PI * frame) / 30;
    const move = new PointerEvent('pointermove', {
      bubbles: true,
      pointerId: 1,
      clientX: x + width / 2 + 45 * (Math.cos(angle) - 1),
      clientY: y + height / 2 + 45 * Math.sin(angle),
    });
    await new Promise((moved) =>
      requestAnimationFrame(() => moved(grip.dispatchEvent(move))),
    );
    values.add(grip.ariaValueText);
  }
  if (values.size < 10) throw new Error('The handle did not follow the drag.');
}

/** Opens a step, and holds its handle. */
async function hold(browser, address, { step, handle }) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
  });
  await page.goto(`${address}#/learn/${step}`);
  const grip = page.getByRole('slider', { name: handle, exact: true });
  await grip.hover();
  await page.waitForLoadState('networkidle');

  const devtools = await page.context().newCDPSession(page);
  // The thread's own clock stops while another program has the processor.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.mouse.down();
  return { page, devtools, grip: await grip.elementHandle() };
}

async function meanFrame({ devtools, grip }) {
  // Slowing a page keeps a core busy, so only the one being measured is slowed.
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const before = await workSoFar(devtools);
  await grip.evaluate(circle, FRAMES);
  const after = await workSoFar(devtools);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return (after - before) / FRAMES;
}

/** Mean milliseconds of script, style and layout in a frame, at both sites. */
export async function dragCost(browser, sites, drag) {
  const released = await hold(browser, sites.released, drag);
  const current = await hold(browser, sites.current, drag);
  const costs = await compare({ released, current }, ROUNDS, meanFrame);
  await Promise.all([released.page.close(), current.page.close()]);
  return costs;
}

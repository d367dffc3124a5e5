import { compare } from './released.js';

/** Slowing a page is accurate only on an idle machine. On a busy one, set this to 1. */
export const SLOWDOWN = Number(process.env.DRAG_SLOWDOWN ?? 4);
const FRAMES = 60;
const ROUNDS = 5;
const CONSTRUCTION_MS = 5000;

/** The busiest step of each lesson, the handle to drag there, and the circle's radius if its stops are far apart. `released` says what differs in the released site. */
export const DRAGS = [
  { step: 'two-laws/impulse', handle: 'Velocity of A' },
  { step: 'normal-and-tangent/split', handle: 'Velocity of A' },
  { step: 'line-and-ellipse/glancing', handle: 'Velocities before' },
  {
    step: 'mass-ratio/dial',
    handle: 'Mass ratio on the path',
    radius: 110,
    released: {
      step: 'mass-ratio/infinity',
      handle: 'Mass ratio on the graph',
    },
  },
  {
    step: 'glancing-blows/unknowns',
    handle: 'Position of B',
    released: { handle: 'Velocity of A' },
  },
  { step: 'lost-energy/most', handle: 'Velocities before' },
  { step: 'overlap-and-bumpers/bumpers', handle: 'Bumper 2' },
  { step: 'write-it-yourself/split', handle: 'Velocity of A' },
];

async function workSoFar(devtools) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const spent = (kind) =>
    1000 * metrics.find(({ name }) => name === `${kind}Duration`).value;
  const script = spent('Script');
  return { script, all: script + spent('RecalcStyle') + spent('Layout') };
}

/**
 * Runs in the page, and moves the held handle in every frame. Playwright's own
 * mouse is slower than that, and would leave idle frames to flatter the mean.
 */
async function circle(grip, { frames, radius, x, y }) {
  const { requestAnimationFrame, PointerEvent } =
    grip.ownerDocument.defaultView;
  const values = [];
  for (let frame = 1; frame <= frames; frame++) {
    const angle = (2 * Math.PI * frame) / 30;
    const move = new PointerEvent('pointermove', {
      bubbles: true,
      pointerId: 1,
      clientX: x + radius * (Math.cos(angle) - 1),
      clientY: y + radius * Math.sin(angle),
    });
    await new Promise((moved) =>
      requestAnimationFrame(() => moved(grip.dispatchEvent(move))),
    );
    values.push(grip.ariaValueText);
  }
  const moves = values.filter((value, index) => value !== values[index - 1]);
  if (moves.length < frames / 2)
    throw new Error(
      `The handle moved in only ${moves.length} of ${frames} frames.`,
    );
}

/** Opens a step, and holds its handle. */
async function hold(browser, address, { step, handle, radius = 45 }) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  await page.goto(`${address}#/learn/${step}`);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForLoadState('networkidle');
  // A step that asks for a construction has its own handles once that is shown.
  for (const button of await page
    .getByRole('group', { name: 'Draw it' })
    .getByRole('button', { name: 'Show the answer' })
    .all()) {
    await button.click();
    await page.waitForTimeout(CONSTRUCTION_MS);
  }
  const grip = page.getByRole('slider', { name: handle, exact: true });
  await grip.hover();

  const devtools = await page.context().newCDPSession(page);
  // The thread's own clock stops while another program has the processor.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.mouse.down();
  const { x, y, width, height } = await grip.boundingBox();
  const path = { frames: FRAMES, radius, x: x + width / 2, y: y + height / 2 };
  return { page, devtools, grip, path };
}

async function meanFrame({ devtools, grip, path }) {
  // Slowing a page keeps a core busy, so only the one being measured is slowed.
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const before = await workSoFar(devtools);
  await grip.evaluate(circle, path);
  const after = await workSoFar(devtools);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return (after.all - before.all) / FRAMES;
}

/**
 * Mean milliseconds of script, style and layout in a frame. The released site
 * skips regions when a frame is late, so it is also measured `unskipped`.
 */
export async function dragCost(browser, sites, drag) {
  const former = { ...drag, ...drag.released };
  const held = {
    released: await hold(browser, sites.released, former),
    unskipped: await hold(browser, sites.released, former),
    current: await hold(browser, sites.current, drag),
  };
  // With this clock stopped, its scheduler never finds that a frame is late.
  await held.unskipped.page.evaluate(() => void (performance.now = () => 0));
  const costs = await compare(held, ROUNDS, meanFrame);
  const { script, all } = await workSoFar(held.current.devtools);
  for (const { page } of Object.values(held)) await page.close();
  return { ...costs, styleAndLayout: costs.current * (1 - script / all) };
}

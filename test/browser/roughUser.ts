import { OTHER_PATHS, STEP_PATHS } from './course.ts';

const KEYS = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Shift+ArrowLeft',
  'Shift+ArrowUp',
  'PageDown',
  'PageDown',
  'PageUp',
  'Tab',
  'Shift+Tab',
  'Space',
  'Escape',
  'Home',
  'End',
  'Control+z',
  'Control+y',
  'p',
  'b',
  '?',
];
const TEXTS = [
  '0',
  '1',
  '-1',
  '0,5',
  '3/4',
  '12',
  '100',
  '-90',
  '180',
  '1e-9',
  '1e9',
  '1e300',
  'inf',
  '',
  'many',
  '150 g',
  '<b>',
];
const SIZES = [
  [320, 568],
  [360, 740],
  [740, 360],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];
const VIEWS = ['', '', '', '', 'present', 'embed'];

const PRESSABLE =
  'button, summary, a[href^="#"]:not([target]), [type=radio], [type=checkbox], [data-figure]';
const DRAGGABLE = '[role=slider], [type=range], [data-mark^=balls-ball]';

/** Runs in the page: a point on one of the things in reach that match. */
function pointOn([selector, which, across]) {
  const root = document.querySelector('dialog[open]') ?? document;
  const all = [...root.querySelectorAll(selector)].filter((one) =>
    one.checkVisibility(),
  );
  const chosen = all[Math.floor(which * all.length)];
  if (!chosen) return undefined;
  chosen.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = chosen.getBoundingClientRect();
  const name = chosen.ariaLabel ?? chosen.textContent.slice(0, 30);
  return { x: x + width * (0.2 + 0.6 * across), y: y + height / 2, name };
}

/** A window cannot be resized while it fills the screen. */
async function leaveFullScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const { windowId } = await devtools.send('Browser.getWindowForTarget');
  await devtools.send('Browser.setWindowBounds', {
    windowId,
    bounds: { windowState: 'normal' },
  });
  await devtools.detach();
}

/** Someone who does anything at all. Each act returns a few words for the log. */
export function roughUser(page, random) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const find = (selector) =>
    page.evaluate(pointOn, [selector, random(), random()]);

  async function visit() {
    const path = pick(
      pick([STEP_PATHS, STEP_PATHS, OTHER_PATHS, ['/lab', '/solve']]),
    );
    const view = path.endsWith('?page') ? '' : pick(VIEWS);
    await page.goto(
      `/#${path}${view && (path.includes('?') ? '&' : '?')}${view}`,
    );
    await page.locator('h1').first().waitFor({ state: 'attached' });
    return 'visit';
  }

  async function click() {
    const at = await find(PRESSABLE);
    if (at) await page.mouse.click(at.x, at.y);
    return `click ${at?.name}`;
  }

  async function press() {
    const key = pick(KEYS);
    await page.keyboard.press(key);
    return `press ${key}`;
  }

  async function drag() {
    const at = await find(DRAGGABLE);
    if (!at) return click();
    const { width, height } = page.viewportSize();
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(
      (1.4 * random() - 0.2) * width,
      (1.4 * random() - 0.2) * height,
      { steps: 2 },
    );
    const meanwhile = random() < 0.2 ? await pick([press, resize])() : '';
    await page.mouse.up();
    return `drag ${at.name} ${meanwhile}`;
  }

  async function type() {
    const at = await find('input:not([type], [readonly])');
    if (!at) return click();
    const text = pick(TEXTS);
    await page.mouse.click(at.x, at.y);
    await page.keyboard.insertText(text);
    await page.keyboard.press(pick(['Enter', 'Tab']));
    return `type “${text}” in ${at.name}`;
  }

  async function choose() {
    const lists = await page.locator('select:visible').all();
    if (lists.length === 0) return click();
    const list = pick(lists);
    const index = Math.floor(random() * (await list.locator('option').count()));
    await list.selectOption({ index }, { force: true });
    return `choose option ${index}`;
  }

  async function resize() {
    const [width, height] = pick(SIZES);
    await leaveFullScreen(page);
    await page.setViewportSize({ width, height });
    return `resize to ${width} × ${height}`;
  }

  async function back() {
    await page.goBack();
    return page.url().startsWith('http') ? 'back' : visit();
  }

  async function reload() {
    await page.reload();
    return 'reload';
  }

  const odds = [
    [click, 30],
    [drag, 20],
    [press, 20],
    [type, 14],
    [choose, 3],
    [resize, 4],
    [back, 3],
    [visit, 5],
    [reload, 1],
  ];
  const acts = odds.flatMap(([act, share]) => Array(share).fill(act));
  return { visit, act: () => pick(acts)() };
}

/**
 * Runs in the page, with the mouse pressed on `handle`. Moves it across its
 * figure in small steps, and lists what jumped, blinked or left the view in any
 * figure. It reads attributes, since a layout in each step would be too slow.
 */
export async function sweep(handle) {
  // These are in pixels.
  const STEP = 16;
  /** A label may move this far in a step, beyond what some mark has moved. */
  const SLACK = 24;
  /** A label that glides may go this much further in each frame that the step took. */
  const GLIDE = 10;
  /** A label this near to the edge may go with its object. */
  const RIM = 110;
  /** The radius of the dot for a solution. Smaller dots mark other things. */
  const LEAST_SOLUTION = 6;
  const ROUTE = [
    [0.95, 0.1],
    [0.05, 0.35],
    [0.6, 0.95],
  ];

  const all = (root, selector) => [...root.querySelectorAll(selector)];

  /** A circle's centre, or a line's corners with some points between a pair. */
  function pointsOf(mark) {
    const path = all(mark, 'path').at(-1).getAttribute('d');
    const points = [
      ...path.matchAll(/[ML]([-\d.e+]+) ([-\d.e+]+)(?:a([\d.]+))?/g),
    ].map(([, x, y, radius = 0]) => [Number(x) + Number(radius), Number(y)]);
    if (points.length !== 2) return points;
    const [[x, y], [endX, endY]] = points;
    return [0, 0.25, 0.5, 0.75, 1].map((part) => [
      x + part * (endX - x),
      y + part * (endY - y),
    ]);
  }

  function look(svg) {
    const seen = (selector) =>
      all(svg, selector).filter((one) => one.getAttribute('opacity') !== '0');
    const marks = seen('[data-mark]:not([data-mark$=-leader])')
      .map((mark) => [mark.dataset.mark, pointsOf(mark)])
      .filter(([, points]) => points.length > 0);
    // A tick belongs to its axis, and a label with new words is a new label.
    const labels = seen('[data-label]:not([data-label*=tick])').map((label) => [
      `${label.dataset.label} ${label.textContent.replace(/[^a-z ]/gi, '')}`.trim(),
      label
        .getAttribute('transform')
        .match(/[-\d.]+/g)
        .map(Number),
    ]);
    const solutions = seen('[data-mark]:is(.term-before, .term-after)')
      .filter(
        (mark) =>
          /a([\d.]+)/.exec(mark.lastChild.getAttribute('d'))?.[1] >=
          LEAST_SOLUTION,
      )
      .map((mark) => [mark.dataset.mark, pointsOf(mark)])
      .filter(([, points]) => points.length === 1);
    return { marks: new Map(marks), labels: new Map(labels), solutions };
  }

  /** The part of a label's move that no mark's move, or any share of one, accounts for. */
  function unexplained([x, y], before, now) {
    let least = Math.hypot(x, y);
    for (const [id, points] of now.marks)
      points.forEach(([toX, toY], index) => {
        const [fromX = toX, fromY = toY] = before.marks.get(id)?.[index] ?? [];
        const [byX, byY] = [toX - fromX, toY - fromY];
        const share = (x * byX + y * byY) / (byX ** 2 + byY ** 2 || 1);
        const part = Math.max(0, Math.min(1, share));
        least = Math.min(least, Math.hypot(x - part * byX, y - part * byY));
      });
    return least;
  }

  const faults = new Set();
  let solutions = 0;
  const watchers = all(
    document,
    '[data-figure] svg:has([data-background])',
  ).map((svg) => {
    const { figure } = svg.closest('[data-figure]').dataset;
    const { width, height } = svg.viewBox.baseVal;
    const isInside = ([x, y], margin) =>
      Math.min(x, y, width - x, height - y) >= margin;
    const gone = new Set();
    let before = look(svg);
    return (slack) => {
      const now = look(svg);
      const lostAMark = [...before.marks.keys()].some(
        (id) => !now.marks.has(id),
      );
      const gainedALabel = [...now.labels.keys()].some(
        (id) => !before.labels.has(id),
      );
      for (const [id, from] of before.labels) {
        const to = now.labels.get(id);
        if (to) {
          const move = [to[0] - from[0], to[1] - from[1]];
          if (
            Math.hypot(...move) > slack &&
            unexplained(move, before, now) > slack
          )
            faults.add(`${figure}: ${id} jumps from ${from} to ${to}`);
          if (gone.has(id)) faults.add(`${figure}: ${id} blinks`);
        } else if (!lostAMark && !gainedALabel && isInside(from, RIM))
          gone.add(id);
      }
      for (const [id, [at]] of now.solutions)
        if (!isInside(at, 0)) faults.add(`${figure}: ${id} leaves the view`);
      solutions = Math.max(solutions, now.solutions.length);
      before = now;
    };
  });

  // React draws a move in a task of its own.
  const drawn = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(null);
    });
  let [frames, earlier] = [0, 0];
  let counting = requestAnimationFrame(function count() {
    frames += 1;
    counting = requestAnimationFrame(count);
  });
  const box = handle.ownerSVGElement.getBoundingClientRect();
  let { e: clientX, f: clientY } = handle.getScreenCTM();
  const values = new Set();
  for (const [across, down] of ROUTE) {
    const [toX, toY] = [
      box.left + across * box.width,
      box.top + down * box.height,
    ];
    for (
      let left = Math.ceil(Math.hypot(toX - clientX, toY - clientY) / STEP);
      left > 0;
      left--
    ) {
      clientX += (toX - clientX) / left;
      clientY += (toY - clientY) / left;
      handle.dispatchEvent(
        new PointerEvent('pointermove', {
          bubbles: true,
          pointerId: 1,
          clientX,
          clientY,
        }),
      );
      await drawn();
      await drawn();
      values.add(handle.ariaValueText);
      // React may draw a frame's glide in the step after it.
      for (const watch of watchers) watch(SLACK + GLIDE * (frames + earlier));
      [earlier, frames] = [frames, 0];
    }
  }
  cancelAnimationFrame(counting);
  if (values.size < 2) faults.add('the handle does not move');
  return { faults: [...faults], solutions };
}

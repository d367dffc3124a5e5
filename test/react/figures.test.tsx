import { act, cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as carom from '../../src/react/index.ts';

const { ContactFigure, MassRatioFigure, TrackFigure, VelocityPlaneFigure } =
  carom;
const user = userEvent.setup({ delay: null });

const ball = (mass, [x, y], [vx, vy], more = {}) => ({
  mass,
  position: { x, y },
  velocity: { x: vx, y: vy },
  radius: 0.5,
  ...more,
});

// 1 kg at 5 m/s on 4 kg at rest: −3 and 2 m/s.
const HEAD_ON = [ball(1, [0, 0], [5, 0]), ball(4, [1, 0], [0, 0])];
// Along the normal (0.6, 0.8), A has 3 m/s and B −1. Equal masses swap those.
const OBLIQUE = [ball(2, [7, 7], [5, 0]), ball(2, [7.6, 7.8], [-0.6, -0.8])];

const description = () =>
  screen.getByRole('img').getAttribute('aria-label').replace(/\s/g, ' ');
const texts = () =>
  [...document.querySelectorAll('text')].map(({ textContent }) =>
    textContent.replace(/\s/g, ' '),
  );

function Controlled({ Figure, start, seen }) {
  const [balls, setBalls] = useState(start);
  return (
    <Figure
      balls={balls}
      onChange={(next) => (seen.push(next), setBalls(next))}
    />
  );
}

async function nudge(Figure, start, name, keys) {
  const seen = [];
  render(<Controlled {...{ Figure, start, seen }} />);
  act(() => screen.getByRole('slider', { name }).focus());
  await user.keyboard(keys);
  return seen.at(-1);
}

test('the entry has the four figures and nothing else', () => {
  expect(Object.keys(carom).sort()).toEqual([
    'ContactFigure',
    'MassRatioFigure',
    'TrackFigure',
    'VelocityPlaneFigure',
  ]);
});

describe.each(Object.entries(carom))('%s', (_, Figure) => {
  test('renders on a server as one SVG of the size given, with no style sheet', () => {
    const html = renderToString(
      <Figure balls={OBLIQUE} width={500} height={320} />,
    );
    expect(html).toMatch(
      /^<svg [^>]*viewBox="0 0 500 320"[^>]*>.*<text .*<\/svg>$/,
    );
    expect(html).not.toMatch(/<style|<div|foreignObject|katex"|role="slider"/);
  });

  test.each([
    ['both at rest', [ball(1, [0, 0], [0, 0]), ball(1, [1, 0], [0, 0])]],
    ['parting', [ball(1, [0, 0], [-1, 0]), ball(1, [1, 0], [2, 0])]],
    ['A fixed', [{ ...HEAD_ON[0], fixed: true }, HEAD_ON[1]]],
    ['B fixed', [HEAD_ON[0], { ...HEAD_ON[1], fixed: true }]],
    ['one centre', [HEAD_ON[0], ball(4, [0, 0], [0, 1])]],
    [
      'nuclei',
      [ball(1.7e-27, [0, 0], [2e7, 0]), ball(2e-26, [1e-15, 0], [0, 0])],
    ],
  ])('draws %s', (_, balls) => {
    for (const restitution of [0, 0.5, 1, 2]) {
      const html = renderToString(
        <Figure {...{ balls, restitution }} onChange={() => {}} />,
      );
      expect(html).toContain('<text');
      expect(html).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  test('calls a graze at an angle a graze', () => {
    // (−4, 3) is at right angles to the normal (0.6, 0.8).
    render(
      <Figure
        balls={[ball(1, [0, 0], [-4, 3]), ball(2, [0.6, 0.8], [0, 0])]}
      />,
    );
    expect(description()).toContain('only slide past each other');
    expect(texts().join()).not.toContain('10⁻');
  });

  test('hydrates what the server drew, without a warning', () => {
    const logged = vi.spyOn(console, 'error');
    onTestFinished(() => logged.mockRestore());
    const onRecoverableError = vi.fn();
    const figure = (
      <StrictMode>
        <Figure balls={OBLIQUE} onChange={() => {}} />
      </StrictMode>
    );
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(figure);
    const drawn = container.querySelector('svg');
    render(figure, { container, hydrate: true, onRecoverableError });
    expect(container.querySelector('svg')).toBe(drawn);
    expect(onRecoverableError).not.toHaveBeenCalled();
    expect(logged).not.toHaveBeenCalled();
  });

  test('names what is wrong with its props', () => {
    const drawing = (props) => () =>
      renderToString(<Figure balls={HEAD_ON} {...props} />);
    expect(
      drawing({ balls: [HEAD_ON[0], { ...HEAD_ON[1], mass: 0 }] }),
    ).toThrow('balls[1].mass must be above zero');
    expect(drawing({ restitution: -1 })).toThrow(
      'restitution must be 0 or more',
    );
    expect(drawing({ show: ['nothing'] })).toThrow(
      /show has no “nothing”.*after/,
    );
    expect(drawing({ show: 'after' })).toThrow(
      'show must be a list, not the text "after"',
    );
    expect(drawing({ balls: undefined })).toThrow(
      'balls must be a list of two balls',
    );
    expect(drawing({ balls: [...HEAD_ON, OBLIQUE[0]] })).toThrow(
      'balls must have two balls, not 3',
    );
    expect(
      drawing({ balls: HEAD_ON.map((one) => ({ ...one, fixed: true })) }),
    ).toThrow('at most one fixed ball');
    expect(drawing({ height: '50%' })).toThrow(
      'height must be a finite number',
    );
    expect(drawing({ width: -5 })).toThrow('width must be above zero');
  });
});

const rowOf = (moment) =>
  [...document.querySelectorAll(`[data-label^="${moment}-"]`)].map(
    ({ textContent }) => textContent.replace(/\s/g, ' '),
  );
const symbols = () =>
  [...document.querySelectorAll('[data-symbol]')].map((symbol) =>
    symbol.getAttribute('data-symbol'),
  );

test('the track has a row for before and a row for after', () => {
  render(<TrackFigure balls={HEAD_ON} />);
  expect(rowOf('before')).toEqual([
    'before',
    'A',
    '1 kg',
    '5.0 m/s',
    'B',
    '4 kg',
    '0 m/s',
  ]);
  expect(rowOf('after')).toEqual([
    'after',
    'A',
    '1 kg',
    '−3.0 m/s',
    'B',
    '4 kg',
    '2.0 m/s',
  ]);
});

test('the track neither draws nor speaks what `show` leaves out', () => {
  const { rerender } = render(
    <TrackFigure balls={HEAD_ON} show={['masses']} />,
  );
  expect(texts()).toContain('4 kg');
  expect(texts()).not.toContain('2.0 m/s');
  expect(description()).not.toContain('After');
  rerender(<TrackFigure balls={HEAD_ON} show={['after']} />);
  expect(texts()).toEqual(['after', 'A', '−3.0 m/s', 'B', '2.0 m/s']);
  expect(description()).not.toContain('At first');
});

test.each([
  [288, 320],
  [500, 220],
  [150, 100],
])(
  'at %d by %d the track keeps its size and all its labels',
  (width, height) => {
    const balls = [HEAD_ON[0], { ...HEAD_ON[1], fixed: true }];
    render(<TrackFigure {...{ balls, width, height }} onChange={() => {}} />);
    expect(rowOf('before')).toEqual([
      'before',
      'A',
      '1 kg',
      '5.0 m/s',
      'B',
      '∞ kg',
      '0 m/s',
    ]);
    expect(rowOf('after')).toEqual([
      'after',
      'A',
      '1 kg',
      '−5.0 m/s',
      'B',
      '∞ kg',
      '0 m/s',
    ]);
    expect(document.querySelector('svg')).toHaveAttribute('width', `${width}`);
    expect(document.querySelector('svg')).toHaveAttribute(
      'height',
      `${height}`,
    );
  },
);

test.each(['TrackFigure', 'VelocityPlaneFigure', 'MassRatioFigure'])(
  '%s names a normal component as one',
  (name) => {
    const Figure = carom[name];
    const { rerender } = render(<Figure balls={OBLIQUE} />);
    expect(symbols().join()).toContain('_{An}');
    rerender(<Figure balls={HEAD_ON} />);
    expect(symbols().join()).not.toContain('_{An}');
  },
);

test('the graph says which ratio it means', () => {
  render(<MassRatioFigure balls={HEAD_ON} />);
  expect(texts().join()).toContain('mass of B / mass of A');
});

test('new balls show at once, so that one figure keeps up with another', () => {
  const { rerender } = render(
    <VelocityPlaneFigure balls={OBLIQUE} onChange={() => {}} />,
  );
  rerender(<VelocityPlaneFigure balls={HEAD_ON} onChange={() => {}} />);
  expect(texts()).toContain('(−3.0, 2.0)');
});

test('the arrow keys take a lone moving ball through zero in even steps', async () => {
  const slow = [ball(1, [0, 0], [2, 0]), ball(1, [1, 0], [0, 0])];
  const [{ velocity }] = await nudge(
    TrackFigure,
    slow,
    'Velocity of A',
    '{ArrowLeft}'.repeat(23),
  );
  expect(velocity).toEqual({ x: -0.3, y: 0 });
});

test('on the track, a handle keeps the tangent component and the other ball', async () => {
  const [a, b] = await nudge(
    TrackFigure,
    OBLIQUE,
    'Velocity of A',
    '{Shift>}{ArrowLeft}{/Shift}',
  );
  // 1 m/s less along (0.6, 0.8).
  expect(a.velocity).toEqual({ x: 4.4, y: -0.8 });
  expect(b).toEqual(OBLIQUE[1]);
});

test('a handle in the plane does not round a tiny speed to zero', async () => {
  const slow = [ball(1, [0, 0], [3e-12, 0]), HEAD_ON[1]];
  const [{ velocity }] = await nudge(
    VelocityPlaneFigure,
    slow,
    'Velocities before',
    '{ArrowRight}',
  );
  expect(velocity.x).toBe(3.1e-12);
});

test('a mass set by the ratio has no rounding error', async () => {
  const light = [ball(0.1, [0, 0], [5, 0]), ball(0.25, [1, 0], [0, 0])];
  const [, b] = await nudge(
    MassRatioFigure,
    light,
    /Mass ratio/,
    '{ArrowRight}',
  );
  expect(b.mass).toBe(0.3);
});

test('the contact figure has the components along the line of centres', () => {
  render(<ContactFigure balls={OBLIQUE} />);
  expect(texts()).toEqual(
    expect.arrayContaining([
      '3.0 m/s',
      '−4.0 m/s',
      '−1.0 m/s',
      '(2.6, −3.2)',
      '(1.8, 2.4)',
    ]),
  );
});

test('the plane has both solutions, and follows the restitution', () => {
  const { rerender } = render(<VelocityPlaneFigure balls={HEAD_ON} />);
  expect(texts()).toEqual(
    expect.arrayContaining(['(5.0, 0)', '(−3.0, 2.0)', '12.5 J']),
  );
  rerender(<VelocityPlaneFigure balls={HEAD_ON} restitution={0} />);
  expect(description()).toContain(
    'After the collision, they are at (1.0, 1.0)',
  );
});

test.each([
  [1, ['−5.0', '10.0']],
  [0.5, ['−2.5', '7.5']],
])(
  'at restitution %d the ratio’s limits are −e v and (1 + e) v',
  (restitution, limits) => {
    render(<MassRatioFigure balls={HEAD_ON} restitution={restitution} />);
    expect(texts()).toEqual(expect.arrayContaining(limits));
  },
);

test('a handle reports new balls, and changes nothing else of them', async () => {
  const balls = await nudge(
    TrackFigure,
    HEAD_ON,
    'Velocity of B',
    '{ArrowLeft}{ArrowLeft}',
  );
  expect(balls).toEqual([
    HEAD_ON[0],
    { ...HEAD_ON[1], velocity: { x: -0.2, y: 0 } },
  ]);
});

test('Escape gives the first balls back', async () => {
  expect(
    await nudge(ContactFigure, OBLIQUE, 'Velocity of A', '{ArrowUp}{Escape}'),
  ).toEqual(OBLIQUE);
});

test('in the plane, a handle moves the normal component and keeps the tangent one', async () => {
  const [{ velocity }] = await nudge(
    VelocityPlaneFigure,
    OBLIQUE,
    'Velocities before',
    '{Shift>}{ArrowRight}{/Shift}',
  );
  expect(velocity.x).toBeCloseTo(5.6, 9);
  expect(velocity.y).toBeCloseTo(0.8, 9);
});

test('B turns about A at the same distance', async () => {
  const [, { position }] = await nudge(
    ContactFigure,
    HEAD_ON,
    'Position of B',
    '{Shift>}{ArrowUp}{ArrowUp}{ArrowUp}{/Shift}',
  );
  expect(position.x).toBeCloseTo(Math.sqrt(3) / 2, 9);
  expect(position.y).toBeCloseTo(0.5, 9);
});

test('a step suits the size of the speeds', async () => {
  const fast = [ball(1, [0, 0], [2e7, 0]), HEAD_ON[1]];
  const [{ velocity }] = await nudge(
    TrackFigure,
    fast,
    'Velocity of A',
    '{ArrowRight}',
  );
  expect(velocity.x).toBe(2.1e7);
});

test('the ratio’s handle sets B’s mass, and at its end fixes B', async () => {
  expect(
    (await nudge(MassRatioFigure, HEAD_ON, /Mass ratio/, '{ArrowRight}'))[1]
      .mass,
  ).toBe(5);
  cleanup();
  const [, b] = await nudge(
    MassRatioFigure,
    HEAD_ON,
    /Mass ratio/,
    '{Shift>}{ArrowRight}{ArrowRight}{ArrowRight}{/Shift}',
  );
  expect(b.fixed).toBe(true);
});

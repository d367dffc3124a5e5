import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { LESSONS } from '../../src/content/catalog.ts';
import { open, user } from '../student.tsx';

const text = () => screen.getByRole('main').textContent;

test.each(LESSONS)(
  '$slug on one page has every step’s title and figures',
  async ({ slug, steps }) => {
    await open(`${slug}?page`);
    for (const { title } of steps) expect(text()).toContain(title);
    const figures = steps.flatMap((step) =>
      Object.keys({ ...step.figures, ...step.question?.reveal }),
    );
    expect(
      [...document.querySelectorAll('[data-figure]')].map(
        ({ dataset }) => dataset.figure,
      ),
    ).toEqual(figures);
    expect(document.querySelector('[role="alert"]')).toBeNull();
  },
);

test.each(LESSONS)(
  'the prediction sheet of $slug has its questions and no answers',
  async ({ slug, steps }) => {
    await open(`${slug}?sheet`);
    const asked = steps.filter(({ question }) => question);
    expect(
      screen.getAllByRole('group', { name: /^(Predict|Your turn|Draw it)$/ }),
    ).toHaveLength(asked.length);
    expect(text()).not.toMatch(/Yes\.|No\./);
    expect(document.querySelector('[data-right="true"]')).toBeNull();
  },
);

test('answers, algebra and conclusions can all be searched, but no guess is judged', async () => {
  await open('line-and-ellipse?page');
  for (const words of [
    'Yes. A heavy B',
    'We may divide by these because the velocities change',
    'The marks lie on a straight line',
    'they cross only twice',
  ]) {
    expect(text()).toContain(words);
  }
  expect(text()).not.toContain('Not correct');
  expect(document.querySelector('[data-mark^="guess"]')).toBeNull();
});

test('each step on the page has numbers of its own', async () => {
  await open('two-laws?page');
  const [, signs, momentum] = document.querySelectorAll(
    '[data-figure="track"]',
  );
  within(signs).getByRole('slider', { name: 'Velocity of A' }).focus();
  await user.keyboard('{ArrowLeft}');
  expect(signs).toHaveTextContent('3.9 m/s');
  expect(momentum).toHaveTextContent('4.0 m/s');
});

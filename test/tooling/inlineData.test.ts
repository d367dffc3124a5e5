import { expect, test } from 'vitest';
import { jsonForPage } from '../../tooling/inlineData.ts';

test('an infinite mass ratio is still infinite when the page reads it', () => {
  const step = {
    sweep: { ratio: [10, 1000, Infinity] },
    set: { v: -Infinity },
  };
  expect(JSON.parse(jsonForPage(step))).toEqual(step);
});

test('a step’s text cannot end its script element', () => {
  const step = { title: 'When e < 1 </script><!--' };
  expect(jsonForPage(step)).not.toContain('<');
  expect(JSON.parse(jsonForPage(step))).toEqual(step);
});

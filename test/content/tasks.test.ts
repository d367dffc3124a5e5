import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSONS } from '../../src/content/catalog.ts';

const TASK = /<(Predict|Calculate|Construct|Hunt|Challenge)\b/;

function stepTextsOf({ number, slug }) {
  const file = `${String(number).padStart(2, '0')}-${slug}.mdx`;
  const text = readFileSync(`src/content/lessons/${file}`, 'utf8');
  return text.split(/<Step\b/).slice(1);
}

test.each(LESSONS.filter(({ number }) => number <= 9))(
  'in $slug, no three steps in a row are without a task',
  (lesson) => {
    const runs = [[]];
    stepTextsOf(lesson).forEach((text, index) => {
      if (TASK.test(text)) runs.push([]);
      else runs.at(-1).push(lesson.steps[index].id);
    });
    const tooLong = runs.filter((run) => run.length >= 3);
    expect(tooLong.map((run) => run.join(', '))).toEqual([]);
  },
);

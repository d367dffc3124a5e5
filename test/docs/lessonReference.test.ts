import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ATTRIBUTES } from '../../tooling/lessons/attributes.ts';
import { ALL } from '../simulations/all.ts';

const REFERENCE = readFileSync('docs/lesson-reference.md', 'utf8');
const GUIDE = readFileSync('docs/writing-a-lesson.md', 'utf8');

/** The text under the heading of this level that contains `title`. */
function section(text, level, title) {
  const parts = text.split(new RegExp(`^${'#'.repeat(level)} `, 'm'));
  return parts.find((part) => part.split('\n')[0].includes(title)) ?? '';
}

const codeIn = (text) => [...text.matchAll(/`(.+?)`/g)].map(([, code]) => code);

/** The names in the first column of every table whose first heading is `kind`. */
function listed(text, kind) {
  return text
    .split('\n\n')
    .filter((block) => block.startsWith(`| ${kind} `))
    .flatMap((table) => table.trim().split('\n').slice(2))
    .flatMap((row) => codeIn(row.split('|')[1]))
    .sort();
}

const namesOf = (table = {}) => Object.keys(table).sort();

describe.each(Object.entries(ALL))(
  'the reference for %s',
  (name, { parameters, quantities, facts, clocks, figures }) => {
    const text = section(REFERENCE, 2, `\`${name}\``);

    test('lists exactly its parameters, quantities, facts and clocks', () => {
      expect(listed(text, 'Parameter')).toEqual(namesOf(parameters));
      expect(listed(text, 'Quantity')).toEqual(
        namesOf(quantities).filter((quantity) => !(quantity in parameters)),
      );
      expect(listed(text, 'Fact')).toEqual(namesOf(facts));
      expect(listed(text, 'Clock')).toEqual(namesOf(clocks));
    });

    test('has a section for exactly its figures', () => {
      const headings = text.match(/^### Figure .*/gm) ?? [];
      expect(headings.flatMap(codeIn).sort()).toEqual(namesOf(figures));
    });

    test.each(Object.entries(figures))(
      'lists exactly the layers and options of the figure %s',
      (figure, { layers, options = [] }) => {
        const own = section(text, 3, `Figure \`${figure}\``);
        expect(listed(own, 'Layer')).toEqual(namesOf(layers));
        expect(listed(own, 'Option')).toEqual(options.toSorted());
      },
    );
  },
);

test('the guide lists exactly the attributes of a step, a question, an option and a challenge', () => {
  expect(listed(GUIDE, 'Attribute')).toEqual(namesOf(ATTRIBUTES.Step.entries));
  for (const name of ['Predict', 'Option', 'Calculate', 'Challenge'])
    expect(listed(GUIDE, `\`${name}\` attribute`)).toEqual(
      namesOf(ATTRIBUTES[name].entries),
    );
});

test('the guide names every component', () => {
  const ofSimulations = Object.values(ALL).flatMap(({ components }) =>
    Object.keys(components),
  );
  for (const name of [...Object.keys(ATTRIBUTES), ...ofSimulations])
    expect(GUIDE).toMatch(new RegExp(`\`<?${name}\\b`));
});

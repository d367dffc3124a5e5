import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/content/catalog.ts';
import { GLOSSARY } from '../../src/content/glossary.ts';
import { PARTS } from '../../src/content/parts.ts';
import { termsIn } from '../../tooling/lessons/glossaryWords.ts';

const FOLDER = 'src/content/lessons';

function sourceOf({ slug }) {
  const file = readdirSync(FOLDER).find((name) =>
    name.endsWith(`-${slug}.mdx`),
  );
  return readFileSync(`${FOLDER}/${file}`, 'utf8');
}

const stepSources = (lesson) => sourceOf(lesson).split('<Step').slice(1);

/** What a student can read of a step: its text and labels, without its code and formulas. */
function readable(source) {
  const labels = [
    ...source.matchAll(/(?:title|point|label|hint|praise)="(.*?)"/gs),
  ].map(([, text]) => text);
  const text = `<Step${source}`
    .replace(/\$\$.*?\$\$|\$.*?\$|`.*?`/gs, ' ')
    .replace(/=>|[<>]=? /g, ' ')
    .replace(/<[^>]*>/g, ' ');
  return [...labels, text].join(' . ').replace(/\s+/g, ' ');
}

const definedIn = (steps) => steps.flatMap(({ defines = [] }) => defines);

test('every term is defined, and no lesson defines one twice', () => {
  const defined = LESSONS.map(({ steps }) => definedIn(steps));
  expect(new Set(defined.flat())).toEqual(new Set(Object.keys(GLOSSARY)));
  for (const terms of defined) expect(terms).toEqual([...new Set(terms)]);
});

test.each(LESSONS)('in $slug, bold marks only a definition', (lesson) => {
  const words = sourceOf(lesson).replaceAll(' ** ', ' ');
  expect(words.match(/\*\*.*?\*\*|<(strong|b)>/gs) ?? []).toEqual([]);
});

/** The terms that a lesson uses where `isEarly` says that it should not, as `step: term`. */
function usedEarly(lesson, isEarly) {
  const early = stepSources(lesson).flatMap((source, index) =>
    termsIn(readable(source))
      .filter(({ id }) => isEarly(id, index))
      .map(({ id }) => `${lesson.steps[index].id}: ${id}`),
  );
  return [...new Set(early)];
}

describe.each(PARTS)('in the part “$title”', ({ lessons }) => {
  const all = lessons.flatMap(({ steps }) => steps);

  test.each(lessons)(
    '$slug uses no term before the step that defines it',
    (lesson) => {
      const isEarly = (term, index) =>
        all.findIndex(({ defines }) => defines?.includes(term)) >
        all.indexOf(lesson.steps[index]);
      expect(usedEarly(lesson, isEarly)).toEqual([]);
    },
  );
});

test.each(PARTS[1].lessons)(
  '$slug needs no term from any lesson but the first',
  (lesson) => {
    const isUnknown = (term, index) =>
      !definedIn([
        ...LESSONS[0].steps,
        ...lesson.steps.slice(0, index + 1),
      ]).includes(term);
    expect(usedEarly(lesson, isUnknown)).toEqual([]);
  },
);

describe('lost-energy, up to its stopping place', () => {
  const lesson = LESSONS.find(({ slug }) => slug === 'lost-energy');
  const stop = lesson.steps.findIndex(({ id }) => id === 'find-loss') + 1;
  const sources = stepSources(lesson);

  test('needs no term from any lesson but the first', () => {
    const isUnknown = (term, index) =>
      index <= stop &&
      !definedIn([
        ...LESSONS[0].steps,
        ...lesson.steps.slice(0, index + 1),
      ]).includes(term);
    expect(usedEarly(lesson, isUnknown)).toEqual([]);
  });

  test('has no figure, symbol or link from lessons 2 to 5', () => {
    const figures = lesson.steps
      .slice(0, stop + 1)
      .flatMap(({ figures, question }) =>
        Object.keys({ ...figures, ...question?.reveal }),
      );
    expect(new Set(figures)).toEqual(
      new Set(['track', 'momentum', 'energy', 'snapshots', 'differences']),
    );
    expect(
      sources
        .slice(0, stop)
        .join()
        .match(
          /<LessonLink|\\(vec|n|t|mu)\b|\{cm\}|w_[AB]|'(centre|relative)'/g,
        ),
    ).toBeNull();
  });

  test('then says that the student may stop, and where to go next', () => {
    expect(readable(sources[stop])).toContain('You may stop here.');
    expect(sources[stop]).toContain('<LessonLink to="systems" />');
  });
});

describe.each(LESSONS)('$slug', (lesson) => {
  test('uses the textbook’s words', () => {
    const dialect =
      /\b(ledger|(normal|tangent) parts?|parting|closing in|ride along|our (first|second) law|(is|are) kept|hits?)\b/gi;
    expect(
      stepSources(lesson).map(readable).join().match(dialect) ?? [],
    ).toEqual([]);
  });
});

test.each([...PARTS[0].lessons, ...PARTS[1].lessons])(
  '$slug asks for a typed number',
  ({ steps }) => {
    expect(steps.some(({ question }) => question?.answer)).toBe(true);
  },
);

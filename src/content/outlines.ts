import type { LessonOutline } from '../formats/lesson.ts';

type FrontMatter = Pick<
  LessonOutline,
  'title' | 'summary' | 'numbers' | 'listings'
>;

// The query makes these copies separate modules, from which the bundler drops
// the words. Those load when their lesson is opened.
const frontMatters = import.meta.glob<FrontMatter>('./lessons/*.mdx', {
  eager: true,
  import: 'frontmatter',
  query: '?outline',
});
const stepLists = import.meta.glob<LessonOutline['steps']>('./lessons/*.mdx', {
  eager: true,
  import: 'steps',
  query: '?outline',
});
const simulationLists = import.meta.glob<string[]>('./lessons/*.mdx', {
  eager: true,
  import: 'simulations',
  query: '?outline',
});

/** Plain data, by the lesson's path. The hosted site carries it in index.html. */
export default Object.fromEntries(
  Object.entries(frontMatters).map(
    ([path, frontMatter]): [string, LessonOutline] => {
      const [, number, slug] = /\/(\d+)-([a-z-]+)\.mdx$/.exec(path) ?? [];
      // The build has checked each file's name, front matter and steps.
      const outline = {
        ...frontMatter,
        number: Number(number),
        slug: slug!,
        steps: stepLists[path]!,
        simulations: simulationLists[path]!,
      };
      return [path, outline];
    },
  ),
);

import type { Nodes } from 'mdast';
import { basename, dirname } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { TERMS } from '../../src/components/math/terms.ts';
import { typeset } from '../../src/components/math/typeset.ts';
import { GLOSSARY } from '../../src/content/glossary.ts';
import type { Simulation } from '../../src/player/simulation.ts';
import { expressionOf } from '../mdxNodes.ts';
import {
  ATTRIBUTES,
  FRONT_MATTER,
  type AttributesOf,
  type Component,
} from './attributes.ts';
import { checkConstruct, checkSlips } from './checkConstruct.ts';
import { checkSubject } from './checkSubject.ts';
import type { Course } from './course.ts';
import {
  elementsIn,
  questionsIn,
  type Element,
  type LessonSource,
} from './LessonSource.ts';
import { namesInCondition, namesInTex } from './namesUsed.ts';

type Table =
  'figures' | 'parameters' | 'quantities' | 'facts' | 'clocks' | 'components';

/** Any lesson can use the names of these, with or without their figures. */
const ALWAYS_KNOWN = ['two-balls', 'pinball'];

class LessonCheck {
  /** The simulations that the lesson has been seen to use. */
  readonly used = new Set<string>();
  readonly figures = new Set<string>();
  private readonly source: LessonSource;
  private readonly course: Course;
  private front: Partial<{ numbers: object; listings: boolean }> = {};

  constructor(source: LessonSource, course: Course) {
    this.source = source;
    this.course = course;
  }

  run(): void {
    const { tree } = this.source;
    const steps = elementsIn(tree, 'Step');
    if (steps.length === 0)
      this.source.fail(tree, 'A lesson needs at least one Step.');
    // The figures come first, because they decide which other names exist.
    for (const step of steps)
      this.checkFigures(step, this.source.attributes(step, 'Step').figures);
    for (const question of questionsIn(tree))
      this.checkFigures(
        question,
        this.source.attributes(question, question.name as 'Predict').reveal ??
          {},
      );
    this.checkFrontMatter();
    this.checkIds(steps, 'Step');
    for (const element of elementsIn(tree)) this.checkElement(element);
    for (const step of steps) {
      this.checkStep(step);
      checkSubject(this.source, step, this.course);
    }
  }

  /** Finds the simulation that has this name, and notes that it is used. */
  private use(
    node: Nodes,
    what: string,
    name: string,
    ...tables: Table[]
  ): Simulation {
    const { simulations } = this.course;
    const open = tables.includes('figures')
      ? Object.keys(simulations)
      : [...this.used, ...ALWAYS_KNOWN];
    const owners = new Map<string, string>();
    for (const owner of open.toReversed())
      for (const known of tables.flatMap((table) =>
        Object.keys(simulations[owner]![table]),
      ))
        owners.set(known, owner);
    this.source.checkName(node, what, name, [...owners.keys()].sort());
    const owner = owners.get(name)!;
    this.used.add(owner);
    return simulations[owner]!;
  }

  private useParameters(node: Nodes, ...names: (object | undefined)[]): void {
    for (const name of names.flatMap((values) => Object.keys(values ?? {})))
      this.use(node, 'parameter', name, 'parameters');
  }

  private checkFigures(node: Nodes, figures: Record<string, string[]>): void {
    for (const [name, chosen] of Object.entries(figures)) {
      const { layers = {}, options = [] } = this.use(
        node,
        'figure',
        name,
        'figures',
      ).figures[name]!;
      this.figures.add(name);
      for (const layer of chosen)
        this.source.checkName(node, `layer of the ${name}`, layer, [
          ...Object.keys(layers),
          ...options,
        ]);
    }
  }

  private checkFrontMatter(): void {
    const { tree, path } = this.source;
    const inCourse = basename(dirname(path)) === 'lessons';
    if (inCourse && !/^\d+-[a-z-]+\.mdx$/.test(basename(path)))
      this.source.fail(
        tree,
        'Name a lesson’s file NN-slug.mdx, with only small letters and hyphens in the slug.',
      );
    const yaml = tree.children.find((node) => node.type === 'yaml');
    if (!yaml && !inCourse) return;
    this.front = this.source.parse(
      tree,
      'The front matter',
      FRONT_MATTER,
      yaml && parseYaml(yaml.value),
    );
    this.useParameters(tree, this.front.numbers);
  }

  private checkIds(elements: Element[], name: 'Step' | 'Option'): void {
    const ids = elements.map(
      (element) => this.source.attributes(element, name).id,
    );
    const repeat = ids.findIndex((id, index) => ids.indexOf(id) !== index);
    if (repeat >= 0)
      this.source.fail(
        elements[repeat]!,
        `An earlier ${name} also has the id “${ids[repeat]}”.`,
      );
  }

  private checkStep(step: Element): void {
    const { source } = this;
    const {
      figures,
      pinned = [],
      set,
      also,
      sliders = [],
      sweep = {},
      play,
      aimed,
    } = source.attributes(step, 'Step');
    this.useParameters(step, set, also);
    for (const name of pinned)
      source.checkName(step, 'figure of this step', name, Object.keys(figures));
    const clock =
      play === undefined
        ? undefined
        : this.use(step, 'way to play', play, 'clocks').clocks[play];
    for (const lines of elementsIn(step, 'Lines'))
      source.checkName(
        lines,
        'chapter of this step’s clock',
        source.attributes(lines, 'Lines').at,
        clock?.chapters?.map(({ id }) => id) ?? [],
      );

    const offered = Object.keys({
      ...(set ?? this.front.numbers),
      ...also,
      ...(aimed && { gap: 0 }),
    });
    const [question, second] = questionsIn(step);
    if (second)
      source.fail(
        second,
        'A step takes one Predict, Calculate or Construct, and this is a second.',
      );
    const { guess = [], then } = question
      ? source.attributes(question, question.name as 'Predict')
      : {};
    const onPhone = elementsIn(step, 'Sliders').flatMap(
      (element) => source.attributes(element, 'Sliders').of ?? [],
    );
    for (const name of [
      ...sliders,
      ...onPhone,
      ...Object.keys(sweep),
      ...guess,
    ]) {
      this.use(step, 'parameter', name, 'parameters');
      if (!offered.includes(name))
        source.fail(
          step,
          `This step lets “${name}” be changed, but gives it no value. Add it to “also”.`,
        );
    }

    if (!question) return;

    this.useParameters(question, then);
    for (const change of Object.values(then ?? {}))
      if (typeof change === 'object' && change.of)
        this.use(question, 'parameter', change.of, 'parameters');
    if (question.name === 'Construct') this.checkConstruct(step, question);
    if (question.name === 'Predict' && guess.length === 0)
      this.checkOptions(question);
  }

  private checkConstruct(step: Element, node: Element): void {
    this.checkFigures(node, this.source.attributes(node, 'Construct').trial);
    checkConstruct(this.source, step, node, {
      parameter: (name) =>
        this.use(node, 'parameter', name, 'parameters').parameters[name]!,
      quantity: (name) =>
        this.use(node, 'quantity', name, 'quantities').quantities[name]!,
    });
  }

  private checkOptions(question: Element): void {
    const elements = elementsIn(question, 'Option');
    this.checkIds(elements, 'Option');
    const options = elements.map((option) =>
      this.source.attributes(option, 'Option'),
    );
    const marked = options.filter(({ right }) => right).length;
    const decided = options.length > 0 && options.every(({ holds }) => holds);
    if (marked > 1 || (marked === 0 && !decided))
      this.source.fail(
        question,
        `Mark exactly one Option as right, or mark none and give each one “holds”. This question has ${marked}.`,
      );
  }

  private checkElement(element: Element): void {
    const { source, course } = this;
    const name = element.name ?? '';
    // A small letter starts an HTML element, and a lesson may export components of its own.
    if (
      !/^[A-Z]/.test(name) ||
      new RegExp(`(const|function) ${name}\\b`).test(source.declarations)
    )
      return;
    const ofSimulations = Object.values(course.simulations).flatMap(
      ({ components }) => Object.keys(components),
    );
    source.checkName(element, 'component', name, [
      ...new Set([...Object.keys(ATTRIBUTES), ...ofSimulations]),
    ]);
    if (ofSimulations.includes(name))
      this.use(element, 'component', name, 'components');
    if (!(name in ATTRIBUTES)) return;

    const attributes = source.attributes(element, name as Component);
    for (const attribute of element.attributes) {
      const names =
        attribute.type === 'mdxJsxAttribute'
          ? namesInCondition(expressionOf(attribute))
          : [];
      for (const fact of names)
        this.use(element, 'quantity', fact, 'quantities', 'facts');
    }
    if ((name === 'Listing' || name === 'TestCases') && !this.front.listings)
      source.fail(
        element,
        `${name} needs “listings: true” in the front matter.`,
      );
    (this.checks[name as Component] as Check<Component> | undefined)?.(
      element,
      attributes,
    );
  }

  private readonly checks: { [Name in Component]?: Check<Name> } = {
    Value: (node, { of }) => this.use(node, 'quantity', of, 'quantities'),
    Motion: (node, { of }) => this.use(node, 'quantity', of, 'quantities'),
    Term: (node, { of }) => this.source.checkName(node, 'term', of, TERMS),
    Calculate: (node, { answer }) => {
      this.use(node, 'quantity', answer, 'quantities');
      checkSlips(this.source, node);
    },
    Define: (node, { term, of }) => {
      this.source.checkName(node, 'glossary term', term, Object.keys(GLOSSARY));
      if (of) this.source.checkName(node, 'term', of, TERMS);
    },
    LessonLink: (node, { to }) =>
      this.source.checkName(node, 'lesson', to, this.course.slugs),
    Challenge: (node, { solution }) => this.useParameters(node, solution),
    Listing: (node, { lines = [] }) => {
      this.used.add('two-balls');
      for (const { language, lines: all } of this.course.listings)
        for (const line of lines)
          this.source.checkName(
            node,
            `line of the ${language} listing`,
            line,
            all.flatMap(({ name }) => name ?? []),
          );
    },
    Formula: (node, { tex, display }) => {
      for (const name of namesInTex(tex))
        this.use(node, 'quantity', name, 'quantities');
      try {
        typeset(tex.replace(/\\(val|signed|plus)\{\w+\}/g, '{0}'), {
          displayMode: display,
        });
      } catch (error) {
        this.source.fail(
          node,
          `This formula cannot be typeset. ${(error as Error).message}`,
        );
      }
    },
  };
}

type Check<Name extends Component> = (
  node: Nodes,
  attributes: AttributesOf<Name>,
) => void;

export interface LessonNeeds {
  simulations: string[];
  figures: string[];
}

/** Throws at a lesson's first mistake. Otherwise, names what it uses. */
export function checkLesson(source: LessonSource, course: Course): LessonNeeds {
  const check = new LessonCheck(source, course);
  check.run();
  return { simulations: [...check.used], figures: [...check.figures] };
}

import { closest } from 'fastest-levenshtein';
import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import * as v from 'valibot';
import { ATTRIBUTES, type AttributesOf, type Component } from './attributes.ts';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

export function elementsIn(within: Nodes, name?: string): Element[] {
  const found: Element[] = [];
  visit(within, (node) => {
    const isElement =
      node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
    if (isElement && (!name || node.name === name)) found.push(node);
  });
  return found;
}

export function questionsIn(within: Nodes): Element[] {
  return elementsIn(within).filter(({ name }) =>
    ['Predict', 'Calculate', 'Construct'].includes(name ?? ''),
  );
}

/** One lesson's file, which reads its elements and reports a mistake with its line. */
export class LessonSource {
  readonly tree: Root;
  readonly path: string;
  /** The file's own exports, which an attribute may use. */
  readonly declarations: string;

  constructor(tree: Root, path: string) {
    this.tree = tree;
    this.path = path;
    this.declarations = tree.children
      .flatMap((node) =>
        node.type === 'mdxjsEsm' && node.value.startsWith('export')
          ? node.value.replace(/^export /gm, '')
          : [],
      )
      .join('\n');
  }

  fail(node: Nodes, message: string): never {
    throw new Error(
      `${this.path}:${node.position?.start.line ?? 1}: ${message}`,
    );
  }

  /** Fails unless the name is one of those known. `what` is, say, "layer of the plane". */
  checkName(
    node: Nodes,
    what: string,
    name: string,
    known: readonly string[],
  ): void {
    if (known.includes(name)) return;
    if (known.length === 0)
      this.fail(node, `There is no ${what} named “${name}”, or any other.`);
    this.fail(
      node,
      `There is no ${what} named “${name}”. The nearest is “${closest(name, known)}”. All of them: ${known.join(', ')}.`,
    );
  }

  parse<Schema extends v.GenericSchema>(
    node: Nodes,
    what: string,
    schema: Schema,
    value: unknown,
  ): v.InferOutput<Schema> {
    const { issues, output } = v.safeParse(schema, value);
    if (!issues) return output;
    const [issue] = issues;
    const place = v.getDotPath(issue);
    if (!place) this.fail(node, `${what} is missing.`);
    if (issue.input === undefined) this.fail(node, `${what} needs “${place}”.`);
    return this.fail(node, `${what} has a wrong “${place}”. ${issue.message}.`);
  }

  attributes<Name extends Component>(
    element: Element,
    name: Name,
  ): AttributesOf<Name> {
    const schema = ATTRIBUTES[name];
    const entries = element.attributes.map((attribute) => {
      if (attribute.type !== 'mdxJsxAttribute')
        this.fail(element, `Write each attribute of ${name} by its name.`);
      this.checkName(
        element,
        `attribute of ${name}`,
        attribute.name,
        Object.keys(schema.entries),
      );
      const { value } = attribute;
      return [
        attribute.name,
        value && typeof value === 'object'
          ? this.evaluate(element, value.value)
          : (value ?? true),
      ];
    });
    return this.parse(element, name, schema, Object.fromEntries(entries));
  }

  private evaluate(element: Element, code: string): unknown {
    try {
      return new Function(`${this.declarations}\nreturn (${code}\n);`)();
    } catch (error) {
      return this.fail(
        element,
        `{${code}} cannot be worked out: ${(error as Error).message}. Put a name in quotes.`,
      );
    }
  }
}

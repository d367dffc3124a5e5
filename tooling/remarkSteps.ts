import type {
  Expression,
  ObjectExpression,
  Property,
  SpreadElement,
} from 'estree';
import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import { expressionOf, programOf } from './mdxNodes.ts';

function elementsNamed(name: string, within: Nodes): MdxJsxFlowElement[] {
  const found: MdxJsxFlowElement[] = [];
  visit(within, 'mdxJsxFlowElement', (element) => {
    if (element.name === name) found.push(element);
  });
  return found;
}

function property(name: string, value: Expression): Property {
  return {
    type: 'Property',
    kind: 'init',
    key: { type: 'Literal', value: name },
    value,
    method: false,
    shorthand: false,
    computed: false,
  };
}

function attributesOf(element: MdxJsxFlowElement): ObjectExpression {
  const properties = element.attributes
    .filter((attribute) => attribute.type === 'mdxJsxAttribute')
    .map((attribute) => property(attribute.name, expressionOf(attribute)));
  return { type: 'ObjectExpression', properties };
}

function nameOf(found: Property | SpreadElement): unknown {
  return (
    found.type === 'Property' && found.key.type === 'Literal' && found.key.value
  );
}

function outlineOf(step: MdxJsxFlowElement): ObjectExpression {
  const outline = attributesOf(step);
  const [question, second] = elementsNamed('Predict', step);
  if (second) {
    const line = second.position?.start.line ?? '?';
    throw new Error(`A step takes one Predict, but line ${line} has a second.`);
  }
  if (question) {
    outline.properties.push(property('question', attributesOf(question)));
  }
  const solution = elementsNamed('Challenge', step)
    .flatMap((challenge) => attributesOf(challenge).properties)
    .filter((found) => nameOf(found) === 'solution');
  outline.properties.push(...solution);
  return outline;
}

/**
 * Exports the attributes of a lesson's steps as `steps`, so that pages can list
 * and open a step without loading or rendering the lesson's words.
 */
export function remarkSteps(): (tree: Root) => void {
  return (tree) => {
    const elements = elementsNamed('Step', tree).map(outlineOf);
    const estree = programOf({
      type: 'ExportNamedDeclaration',
      specifiers: [],
      attributes: [],
      declaration: {
        type: 'VariableDeclaration',
        kind: 'const',
        declarations: [
          {
            type: 'VariableDeclarator',
            id: { type: 'Identifier', name: 'steps' },
            init: { type: 'ArrayExpression', elements },
          },
        ],
      },
    });
    tree.children.push({ type: 'mdxjsEsm', value: '', data: { estree } });
  };
}

import type { Expression, Program } from 'estree';
import type { MdxJsxAttribute } from 'mdast-util-mdx';

export function programOf(statement: Program['body'][number]): Program {
  return { type: 'Program', sourceType: 'module', body: [statement] };
}

export function attribute(
  name: string,
  value: string | null = null,
): MdxJsxAttribute {
  return { type: 'mdxJsxAttribute', name, value };
}

/** An attribute's value as code. A bare attribute is `true`, as in JSX. */
export function expressionOf({ value }: MdxJsxAttribute): Expression {
  if (typeof value !== 'object' || value === null) {
    return { type: 'Literal', value: value ?? true };
  }
  const [statement] = value.data?.estree?.body ?? [];
  if (statement?.type === 'ExpressionStatement') return statement.expression;
  throw new Error(`The attribute value {${value.value}} is not an expression.`);
}

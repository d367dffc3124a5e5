import {
  Children,
  isValidElement,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from 'react';

type Parent = ReactElement<{ id?: string; children?: ReactNode }>;

/** The outermost elements of these types among a lesson's words. */
export function elementsIn(
  words: ReactNode,
  ...types: ElementType[]
): Parent[] {
  return Children.toArray(words).flatMap((child) => {
    if (!isValidElement<Parent['props']>(child)) return [];
    return types.some((type) => type === child.type)
      ? child
      : elementsIn(child.props.children, ...types);
  });
}

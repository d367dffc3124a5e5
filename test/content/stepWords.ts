import { Children, isValidElement } from 'react';

function propsIn(words, isShown) {
  return Children.toArray(words).flatMap((child) =>
    isValidElement(child) && isShown(child)
      ? [child.props, ...propsIn(child.props.children, isShown)]
      : [],
  );
}

/** The props of every element in a step's words, without those inside an element that is not shown. */
export function propsAt(lessonElements, stepId, isShown = () => true) {
  const step = Children.toArray(lessonElements.props.children).find(
    (child) => child.props?.id === stepId,
  );
  return propsIn(step.props.children, isShown);
}

import {
  Children,
  isValidElement,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Calculate } from './Calculate.tsx';
import type { CalculateProps } from './calculation.ts';
import { Challenge } from './Challenge.tsx';
import { Option, type OptionProps } from './Option.tsx';
import { Predict } from './Predict.tsx';
import { Step } from './Step.tsx';

/** What a step asks, read from its words without rendering them. */
export interface StepQuestion {
  /** The question's words, without its options. */
  prompt: ReactNode;
  options: OptionProps[];
  calculation?: CalculateProps;
}

type Parent = ReactElement<{ id?: string; children?: ReactNode }>;

function elementsIn(words: ReactNode, ...types: ElementType[]): Parent[] {
  return Children.toArray(words).flatMap((child) => {
    if (!isValidElement<Parent['props']>(child)) return [];
    return types.some((type) => type === child.type)
      ? child
      : elementsIn(child.props.children, ...types);
  });
}

/** `lesson` is a lesson's elements, made with the student's components. */
export function questionOf(
  lesson: ReactNode,
  stepId: string,
): StepQuestion | undefined {
  const step = elementsIn(lesson, Step).find(
    ({ props }) => props.id === stepId,
  );
  const [question] = elementsIn(step, Predict, Calculate, Challenge);
  if (!question) return undefined;
  const { type, props } = question;
  return {
    prompt: Children.toArray(props.children).filter(
      (child) => elementsIn(child, Option).length === 0,
    ),
    options: elementsIn(question, Option).map(
      ({ props }) => props as OptionProps,
    ),
    calculation: type === Calculate ? (props as CalculateProps) : undefined,
  };
}

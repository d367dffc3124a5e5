import { Children, type ReactNode } from 'react';
import type { StepOutline } from '../../formats/lesson.ts';
import type { Values } from '../../formats/parameter.ts';
import type { Playable } from '../playableLesson.ts';
import { Calculate } from './Calculate.tsx';
import type { CalculateProps } from './calculation.ts';
import { Challenge } from './Challenge.tsx';
import { Construct } from './Construct.tsx';
import { elementsIn } from './elementsIn.ts';
import { Option, type OptionProps } from './Option.tsx';
import { Predict } from './Predict.tsx';
import { fitOf, optionsIn } from './questionFit.ts';
import { Step } from './Step.tsx';

/** What a step asks with one set of numbers, read from its words without rendering them. */
export interface StepQuestion {
  /** The question's words, without its options. */
  prompt: ReactNode;
  options: OptionProps[];
  calculation?: CalculateProps;
  /** What stands inside a `Construct`. */
  construction?: ReactNode;
  /** Why it cannot be asked with those numbers. */
  refusal?: string;
}

/** `lesson` is a lesson's elements, made with the student's components. */
export function questionOf(
  lesson: ReactNode,
  playable: Playable,
  step: StepOutline,
  values: Values,
): StepQuestion | undefined {
  const words = elementsIn(lesson, Step).find(
    ({ props }) => props.id === step.id,
  );
  const [question] = elementsIn(
    words,
    Predict,
    Calculate,
    Construct,
    Challenge,
  );
  if (!question) return undefined;
  const { type, props } = question;
  const { refusal, right } = fitOf(playable, step, props.children, values);
  return {
    prompt: Children.toArray(props.children).filter(
      (child) => elementsIn(child, Option).length === 0,
    ),
    options: optionsIn(props.children).map((option) => ({
      ...option,
      right: option.id === right,
    })),
    calculation: type === Calculate ? (props as CalculateProps) : undefined,
    construction: type === Construct ? props.children : undefined,
    refusal,
  };
}

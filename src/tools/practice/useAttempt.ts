import { useState } from 'react';
import {
  isChoice,
  judge,
  readPart,
  type Exercise,
  type Verdict,
} from '../../formats/exercise.ts';
import { attemptsStore, saveAttempt, type SavedAttempt } from './attempts.ts';
import type { PracticeProblem } from './practiceAddress.ts';
import { addPractice } from './practiceStore.ts';

export interface Attempt {
  texts: readonly string[];
  /** The texts as numbers, or why not. */
  readings: readonly (number | Error)[];
  /** Set once Check has been pressed on these texts. */
  verdict?: Verdict | { kind: 'unreadable' };
  /** How often help was asked for: each hint in turn, and then the working. */
  helped: number;
  worked: boolean;
  type: (texts: readonly string[]) => void;
  check: () => void;
  help: () => void;
}

const UNREADABLE = { kind: 'unreadable' } as const;

export function untouchedAttempt({ parts }: Exercise): SavedAttempt {
  const texts = parts.map(() => '');
  return { texts, checked: false, helped: 0, tried: false, solved: false };
}

/** What has been saved of an attempt, with its verdict and the ways to go on. */
export function attemptOf(
  exercise: Exercise,
  work: SavedAttempt,
  save: (next: SavedAttempt) => void,
): Attempt {
  const { texts, checked, helped } = work;
  const { hints, parts } = exercise;
  const worked = helped > hints.length;

  // A choice could be found by trying each option, so only the first try counts.
  const counts = !worked && !(isChoice(exercise) && work.tried);

  const readings = parts.map((part, index) => {
    try {
      return readPart(part, texts[index] ?? '');
    } catch (error) {
      return error as Error;
    }
  });
  const judged = readings.every((value) => typeof value === 'number')
    ? judge(exercise, readings)
    : UNREADABLE;
  const verdict = checked ? judged : undefined;

  const change = (changes: Partial<SavedAttempt>): void =>
    save({ ...work, ...changes });

  return {
    ...{ texts, readings, verdict, helped, worked },
    type: (next) => change({ texts: [...next], checked: false }),
    check: () =>
      change({
        checked: true,
        tried: work.tried || judged !== UNREADABLE,
        solved: work.solved || (judged.kind === 'right' && counts),
      }),
    help() {
      const next = verdict?.kind === 'right' ? hints.length + 1 : helped + 1;
      change({ helped: next, tried: work.tried || next > hints.length });
    },
  };
}

/** A student's attempt at one problem. Each view keeps its own, and only the site's own page counts it. */
export function useAttempt(
  exercise: Exercise,
  problem: PracticeProblem,
  view: string | undefined,
): Attempt {
  const name = [problem.kind.id, problem.seed, view].filter(Boolean).join('/');
  const [work, setWork] = useState<SavedAttempt>(
    () => attemptsStore.getState().problems[name] ?? untouchedAttempt(exercise),
  );
  return attemptOf(exercise, work, (next) => {
    setWork(next);
    saveAttempt(name, next);
    if (view) return;
    const tried = Number(next.tried && !work.tried);
    const solved = Number(next.solved && !work.solved);
    if (tried + solved > 0)
      addPractice({ [problem.kind.id]: { tried, solved } });
  });
}

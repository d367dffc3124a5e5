import { useRef, useState } from 'react';
import {
  judge,
  readPart,
  type Exercise,
  type Verdict,
} from '../../formats/exercise.ts';
import { addPractice } from '../../store/practice.ts';

export interface Attempt {
  texts: readonly string[];
  /** The texts as numbers, or why not. */
  readings: readonly (number | string)[];
  /** Set once Check has been pressed on these texts. */
  verdict?: Verdict | { kind: 'unreadable' };
  /** How often help was asked for: each hint in turn, and then the working. */
  helped: number;
  worked: boolean;
  type: (texts: readonly string[]) => void;
  check: () => void;
  help: () => void;
}

/** A student's go at one problem. It counts towards `kind`, unless that is left out. */
export function useAttempt(
  exercise: Exercise,
  kind: string | undefined,
): Attempt {
  const [texts, setTexts] = useState<readonly string[]>(
    exercise.parts.map(() => ''),
  );
  const [verdict, setVerdict] = useState<Attempt['verdict']>();
  const [helped, setHelped] = useState(0);
  const counted = useRef({ tried: false, solved: false });
  const worked = helped > exercise.hints.length;

  const readings = exercise.parts.map((part, index) => {
    try {
      return readPart(part, texts[index] ?? '');
    } catch (error) {
      return (error as Error).message;
    }
  });

  function count(what: 'tried' | 'solved'): void {
    if (kind && !counted.current[what]) addPractice({ [kind]: { [what]: 1 } });
    counted.current[what] = true;
  }

  return {
    ...{ texts, readings, verdict, helped, worked },
    type(next) {
      setTexts(next);
      setVerdict(undefined);
    },
    check() {
      if (!readings.every((value) => typeof value === 'number'))
        return setVerdict({ kind: 'unreadable' });
      const judged = judge(exercise, readings);
      setVerdict(judged);
      count('tried');
      if (judged.kind === 'right' && !worked) count('solved');
    },
    help() {
      const next =
        verdict?.kind === 'right' ? exercise.hints.length + 1 : helped + 1;
      setHelped(next);
      if (next > exercise.hints.length) count('tried');
    },
  };
}

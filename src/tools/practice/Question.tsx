import { useEffect, useMemo, useState, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { IconButton } from '../../components/controls/IconButton.tsx';
import { exerciseOf } from '../../content/problems/kind.ts';
import {
  go,
  rewriteAddress,
  useAddress,
  withQuery,
} from '../../site/address.ts';
import { ToolPage } from '../../site/ToolPage.tsx';
import { useShortcuts } from '../../site/useShortcuts.ts';
import { ExerciseView } from './ExerciseView.tsx';
import { workingOf } from './exerciseSolution.ts';
import {
  practicePath,
  nextProblem,
  type PracticeProblem,
} from './practiceAddress.ts';
import { useAttempt } from './useAttempt.ts';

/** The page of one problem. */
export function Question({ problem }: { problem: PracticeProblem }): ReactNode {
  const { kind, seed } = problem;
  const { view } = useAddress();
  const exercise = useMemo(() => exerciseOf(kind, seed), [kind, seed]);
  const attempt = useAttempt(exercise, problem, view);
  const path = practicePath(problem);
  const goToNext = (): void =>
    go(withQuery(practicePath(nextProblem(problem)), view));

  useEffect(() => rewriteAddress(withQuery(path, view)), [path, view]);
  // When presenting, the working comes a line at a time.
  const [line, setLine] = useState(0);
  const presenting = view === 'present';
  const back = (): void => setLine(Math.max(0, line - 1));
  function forward(): void {
    if (!attempt.worked) attempt.help();
    else if (line < workingOf(exercise).length - 1) setLine(line + 1);
    else goToNext();
  }
  useShortcuts(presenting ? { PageDown: forward, PageUp: back } : {});

  const tools = (
    <>
      {presenting && (
        <>
          <IconButton
            icon="back"
            name="Back"
            aria-disabled={line === 0}
            onClick={back}
          />
          <IconButton icon="next" name="Forward" onClick={forward} />
        </>
      )}
      <a className={buttons.quiet} href={`#${withQuery('/practice', view)}`}>
        All kinds
      </a>
    </>
  );
  return (
    <ToolPage
      title={kind.title}
      thing="problem"
      place={path}
      {...{ path, tools }}
    >
      <ExerciseView
        {...{ exercise, attempt }}
        line={presenting ? line : undefined}
        onNext={goToNext}
      />
    </ToolPage>
  );
}

import type { ReactNode } from 'react';
import type { Texts } from '../sheet/sheet.ts';
import type { Solution } from '../solution.ts';
import styles from '../Solve.module.css';
import { WorkedLines } from '../WorkedLines.tsx';
import type { WorkedLine } from '../working/workedLine.ts';
import { Checks } from './Checks.tsx';
import { Details } from './Details.tsx';
import { factsOf } from './facts.ts';
import { Assumptions } from './Notes.tsx';
import { answerTitle, Outcome } from './Outcome.tsx';
import { summaryOf } from './summary.ts';

interface SolutionViewProps {
  solution: Solution;
  lines: readonly WorkedLine[];
  /** In the presenter: 0 for the answer, then each line, then the checks. */
  slide?: number;
  /** Changes some fields, where the problem can be edited. */
  onEdit?: (texts: Texts) => void;
  /** The choices of figures and unit. */
  children?: ReactNode;
}

const HEADINGS = ['Answer', 'Two answers', 'Three answers', 'Four answers'];

export function headingOf(solution: Solution): string {
  const { obstacle, answers } = solution;
  if (obstacle) return 'No answer';
  if (factsOf(solution, answers[0]).length === 0 && solution.missing.length > 0)
    return 'No answer yet';
  return HEADINGS[answers.length - 1] ?? `${answers.length} answers`;
}

/** The answer, the working, the checks and the details. */
export function SolutionView({
  solution,
  lines,
  slide,
  onEdit,
  children,
}: SolutionViewProps): ReactNode {
  const { answers, obstacle } = solution;
  const shows = (part?: number): boolean =>
    slide === undefined || slide === part;
  const line = slide === undefined ? undefined : lines[slide - 1];
  const complete = obstacle
    ? []
    : answers.filter(({ values }) =>
        ['K', 'K2', 'p.x', 'p2.x'].every((name) => name in values),
      );
  const tables = (title: string, Table: typeof Checks): ReactNode =>
    complete.length > 0 && (
      <section className={styles.checks}>
        <h2>{title}</h2>
        {complete.map((answer, index) => (
          <Table
            key={index}
            caption={
              answers.length > 1
                ? answerTitle(answers.indexOf(answer))
                : undefined
            }
            {...{ solution, answer }}
          />
        ))}
      </section>
    );
  return (
    <div className={styles.solution}>
      {(shows(0) || line) && (
        <section
          className={styles.answers}
          aria-labelledby="answer"
          data-aside={line !== undefined}
        >
          <div className={styles.heading}>
            <h2 id="answer">{headingOf(solution)}</h2>
            {children}
          </div>
          {answers.length > 1 && (
            <div className={styles.common}>
              <p>{summaryOf(solution)}</p>
              <Assumptions solution={solution} />
            </div>
          )}
          {answers.map((answer, index) => (
            <Outcome key={index} {...{ solution, answer, onEdit }} />
          ))}
        </section>
      )}
      {lines.length > 0 && (shows() || line) && (
        <section>
          <h2>Working</h2>
          <WorkedLines lines={line ? [line] : lines} start={slide} />
        </section>
      )}
      {shows(lines.length + 1) && tables('Checks', Checks)}
      {shows() && tables('Other quantities', Details)}
    </div>
  );
}

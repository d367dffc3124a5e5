import clsx from 'clsx';
import { range } from 'd3-array';
import { memo, useState, type ReactNode } from 'react';
import { Prose } from '../../../components/math/Prose.tsx';
import { WhatIf } from '../../../player/words/WhatIf.tsx';
import { Words } from '../../../player/words/Words.tsx';
import words from '../../../player/words/Words.module.css';
import { LabStage } from '../../../tools/lab/LabStage.tsx';
import { LabContext } from '../../../tools/lab/store/labContext.ts';
import { createLabStore } from '../../../tools/lab/store/labStore.ts';
import { OwnParagraphs, OwnText } from '../../../tools/plan/OwnText.tsx';
import { isMarked } from '../../../tools/plan/results/asked.ts';
import {
  answersTo,
  workingOf,
} from '../../../tools/practice/exerciseSolution.ts';
import { Blank, PaperFigure } from '../../../tools/practice/Sheets.tsx';
import { SolutionView } from '../../../tools/solve/answer/SolutionView.tsx';
import { GivenDrawing, Givens } from '../../../tools/solve/Givens.tsx';
import { WorkedLines } from '../../../tools/solve/WorkedLines.tsx';
import page from '../../page/OnePage.module.css';
import { PAGE_COMPONENTS } from '../../page/pageComponents.tsx';
import { PageStep } from '../../page/PageStep.tsx';
import { PaperOption } from '../../page/PaperOption.tsx';
import paper from '../../page/PaperQuestion.module.css';
import type { ItemProps, LoadedItem } from '../loadPlan.ts';
import { NumbersProblem } from '../NumbersProblem.tsx';
import { useSolution } from '../useSolution.ts';
import styles from './Paper.module.css';

interface PaperProps {
  item: LoadedItem;
  answered: boolean;
}

interface Versions {
  /** Which version this is, and how many there are. */
  version: number;
  versions: number;
}

function Title({ item }: { item: LoadedItem }): ReactNode {
  return (
    <h2>
      <span>{item.number}</span> <bdi>{item.title}</bdi>
    </h2>
  );
}

function OwnPaperWords({
  item,
  answered,
  children,
}: PaperProps & { children?: ReactNode }): ReactNode {
  const { note, question } = item;
  const judged = answered && isMarked(item);
  return (
    <div className={clsx(words.words, page.words)}>
      <OwnParagraphs text={note} />
      {children}
      {question && (
        <div className={paper.question} role="group" aria-label="Question">
          <OwnParagraphs text={question.text} />
          {question.options.map(
            ({ text, right = false, reply = '' }, place) => (
              <PaperOption
                key={place}
                label={<OwnText text={text} />}
                right={judged ? right : undefined}
              >
                <OwnText text={reply} />
              </PaperOption>
            ),
          )}
        </div>
      )}
    </div>
  );
}

/** An item's words beside its figure. */
function Row({
  stage,
  ...props
}: PaperProps & { stage?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className={clsx(page.step, styles.row)} data-alone={!stage}>
      <Title item={props.item} />
      <OwnPaperWords {...props} />
      {stage && <div className={page.stage}>{stage}</div>}
    </div>
  );
}

function PaperLab({
  figure,
  ...props
}: PaperProps & ItemProps<'lab'>): ReactNode {
  const [store] = useState(() => createLabStore(figure.opening));
  const stage = (
    <div className={page.figures}>
      <LabStage />
    </div>
  );
  return (
    <LabContext value={store}>
      <Row {...props} stage={stage} />
    </LabContext>
  );
}

function PaperSolve({
  figure,
  ...props
}: PaperProps & ItemProps<'solve'>): ReactNode {
  const { solution, lines } = useSolution(figure.input);
  const { item, answered } = props;
  const stage =
    answered || item.question?.showsOutcome ? (
      <SolutionView {...{ solution, lines }} slide={0} />
    ) : (
      <GivenDrawing solution={solution} />
    );
  return (
    <Row {...props} stage={stage}>
      <Givens sheet={figure.input.sheet} solution={solution} />
      {answered ? (
        <WorkedLines lines={lines} />
      ) : (
        !item.question && <p className={paper.because}>Working</p>
      )}
    </Row>
  );
}

function PaperPractice(
  props: PaperProps & Versions & ItemProps<'practice'>,
): ReactNode {
  const { item, figure, answered, version, versions } = props;
  const exerciseIn = (one: number): ReturnType<typeof figure.exerciseFor> =>
    figure.exerciseFor(one === 1 ? undefined : `version-${one}`);
  const exercise = exerciseIn(version);
  const keyed = range(1, (item.vary ? versions : 1) + 1);
  const answers = keyed.map((one) => {
    const answer = answersTo(exerciseIn(one)).join('; ');
    return (
      <p key={one} className={paper.label}>
        <Prose
          words={keyed.length > 1 ? `Version ${one}: ${answer}` : answer}
        />
      </p>
    );
  });
  return (
    <Row {...{ item, answered }} stage={<PaperFigure exercise={exercise} />}>
      <p>
        <Prose words={exercise.text} />
      </p>
      {!item.question && answered && (
        <>
          <WorkedLines lines={workingOf(exercise)} />
          {answers}
        </>
      )}
      {!item.question && !answered && (
        <>
          <p className={paper.because}>Working</p>
          {exercise.parts.map((part) => (
            <Blank key={part.name} {...part} />
          ))}
        </>
      )}
    </Row>
  );
}

export const PaperItem = memo(function PaperItem(
  props: PaperProps & Versions,
): ReactNode {
  const { item, answered } = props;
  const { figure } = item;
  switch (figure?.type) {
    case 'step':
      return (
        <PageStep {...figure} answered={answered}>
          <Title item={item} />
          <div>
            <NumbersProblem problem={figure.problem} />
            <OwnPaperWords {...{ item, answered }} />
            {item.question && <WhatIf />}
            {figure.Content && (
              <Words
                className={page.words}
                Content={figure.Content}
                components={PAGE_COMPONENTS}
              />
            )}
          </div>
        </PageStep>
      );
    case 'lab':
      return <PaperLab {...{ item, figure, answered }} />;
    case 'solve':
      return <PaperSolve {...{ item, figure, answered }} />;
    case 'practice':
      return <PaperPractice {...props} figure={figure} />;
    case undefined:
      return <Row {...{ item, answered }} />;
  }
});

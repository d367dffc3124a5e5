import clsx from 'clsx';
import type { MDXComponents, MDXContent } from 'mdx/types';
import { memo, type ReactNode } from 'react';
import {
  ErrorBoundary,
  getErrorMessage,
  type FallbackProps,
} from 'react-error-boundary';
import { isLoadError } from '../../components/loading/loadErrors.ts';
import { useLesson } from '../lessonContext.ts';
import { LESSON_COMPONENTS } from './lessonComponents.ts';
import styles from './Words.module.css';

interface WordsProps {
  Content: MDXContent;
  /** How this surface shows the lesson; as a student sees it unless given. */
  components?: MDXComponents;
  className?: string;
}

function Broken({ error }: FallbackProps): ReactNode {
  // The page says that the network has dropped, and recovers.
  if (isLoadError(error)) throw error;
  return (
    <p role="alert">{`These words could not be shown. ${getErrorMessage(error)}`}</p>
  );
}

const Lesson = memo(function Lesson({
  Content,
  components,
}: WordsProps): ReactNode {
  return <Content components={components ?? LESSON_COMPONENTS} />;
});

/** The words of whichever step the store is at. */
export function Words({ className, ...lesson }: WordsProps): ReactNode {
  const step = useLesson((state) => state.step);
  const settled = useLesson((state) => state.settled);
  return (
    <div className={clsx(styles.words, className)}>
      <ErrorBoundary FallbackComponent={Broken} resetKeys={[step, settled]}>
        <Lesson {...lesson} />
      </ErrorBoundary>
    </div>
  );
}

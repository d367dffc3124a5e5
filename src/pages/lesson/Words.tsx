import type { MDXContent } from 'mdx/types';
import { memo, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { LESSON_COMPONENTS } from '../../components/lesson/lessonComponents.ts';
import { useScene } from '../../store/sceneContext.ts';
import styles from './Words.module.css';

function Broken({ error }: FallbackProps): ReactNode {
  const cause = error instanceof Error ? error.message : String(error);
  return <p role="alert">These words could not be shown. {cause}</p>;
}

/** The words of whichever step the scene is at. */
export const Words = memo(function Words(props: {
  Content: MDXContent;
}): ReactNode {
  const step = useScene((state) => state.step);
  const settled = useScene((state) => state.settled);
  return (
    <div className={styles.words}>
      <ErrorBoundary FallbackComponent={Broken} resetKeys={[step, settled]}>
        <StillContent Content={props.Content} />
      </ErrorBoundary>
    </div>
  );
});

const StillContent = memo(function StillContent({
  Content,
}: {
  Content: MDXContent;
}): ReactNode {
  return <Content components={LESSON_COMPONENTS} />;
});

import type { ReactNode } from 'react';
import type { TwoBallProps } from '../components/figures/two-balls/twoBallProps.ts';
import { SubjectContext } from '../components/plot/subject.ts';
import { EasingContext } from '../components/plot/useTween.ts';
import type { FigureProps } from './figureProps.ts';
import { Sized, type Heights } from './Sized.tsx';
import { useCollision } from './useCollision.ts';

interface CollisionFigureProps extends FigureProps<string> {
  heights: Heights;
  /** The layers that get full ink, if the figure does not choose them itself. */
  subject?: readonly string[];
  children: (props: TwoBallProps & { normalAxes: boolean }) => ReactNode;
}

const NONE: readonly string[] = [];

/** Turns the public props into those of the lessons' own figures. */
export function CollisionFigure(props: CollisionFigureProps): ReactNode {
  const { width, height, heights, subject = NONE, children } = props;
  const { eases, ...collision } = useCollision(props);
  const { angle, vAy, vBy } = collision.encounter.setup;
  // Only along +x is a normal component the velocity that was given.
  const normalAxes = angle !== 0 || vAy !== 0 || vBy !== 0;
  return (
    <EasingContext.Provider value={eases}>
      <SubjectContext.Provider value={subject}>
        <Sized {...{ width, height, heights }}>
          {(size) => children({ ...collision, size, normalAxes })}
        </Sized>
      </SubjectContext.Provider>
    </EasingContext.Provider>
  );
}

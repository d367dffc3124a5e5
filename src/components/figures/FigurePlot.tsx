import type { ReactNode } from 'react';
import { useGesture } from '../../store/sceneContext.ts';
import type { Mark } from '../plot/marks.ts';
import { Plot } from '../plot/Plot.tsx';
import type { Frame } from '../plot/view.ts';

/** A plot whose drags are edits of the scene. */
export function FigurePlot(props: {
  frame: Frame;
  marks: readonly Mark[];
  description: string;
}): ReactNode {
  return <Plot {...props} gesture={useGesture()} />;
}

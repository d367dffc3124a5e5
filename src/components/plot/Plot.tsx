import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Handles } from './Handles.tsx';
import { Label } from './Label.tsx';
import { layOutLabels } from './layOutLabels.ts';
import type { Mark } from './marks.ts';
import { outlineOf } from './outline.ts';
import type { Placement } from './placeLabels.ts';
import styles from './Plot.module.css';
import { Shape } from './Shape.tsx';
import type { Gesture } from './useDrag.ts';
import type { Frame } from './view.ts';

interface PlotProps {
  frame: Frame;
  marks: readonly Mark[];
  /** One sentence for a screen reader. */
  description: string;
  /** Without it, there are no handles. */
  gesture?: Gesture;
}

export function Plot(props: PlotProps): ReactNode {
  const { frame, marks, description, gesture } = props;
  const root = useRef<HTMLDivElement>(null);

  const [lastPlaces] = useState(() => new Map<string, Placement>());
  const places = layOutLabels(marks, frame, lastPlaces);
  useLayoutEffect(() => {
    lastPlaces.clear();
    places.forEach((place, id) => lastPlaces.set(id, place));
  });

  return (
    <div className={styles.plot} ref={root}>
      <div role="img" aria-label={description}>
        <svg
          className={styles.shapes}
          viewBox={`0 0 ${frame.width} ${frame.height}`}
        >
          {marks.map(
            (mark) =>
              mark.kind !== 'label' &&
              mark.kind !== 'handle' && (
                <Shape
                  key={mark.id}
                  id={mark.id}
                  term={mark.term}
                  opacity={mark.opacity}
                  {...outlineOf(mark, frame)}
                />
              ),
          )}
        </svg>
        {marks.map((mark) => {
          if (mark.kind !== 'label') return null;
          const box = places.get(mark.id);
          if (!box) return null;
          const { id, term, opacity, tex, text, note, face } = mark;
          const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
          return (
            <Label
              key={id}
              {...{ id, term, opacity, tex, text, note, face, x, y }}
            />
          );
        })}
      </div>
      {gesture && (
        <Handles
          marks={marks.filter((mark) => mark.kind === 'handle')}
          {...{ frame, gesture }}
          plot={root}
        />
      )}
    </div>
  );
}

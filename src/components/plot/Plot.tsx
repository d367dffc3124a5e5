import { useContext, useState, type ReactNode } from 'react';
import { inNotation } from '../../formats/notation.ts';
import { NotationContext } from '../math/notationContext.ts';
import { drawnPart, labelOpacity } from './drawnPart.ts';
import { Handles } from './Handles.tsx';
import { Label } from './Label.tsx';
import { layOutLabels } from './layOutLabels.ts';
import type { HandleMark, LabelMark, Mark, ShapeMark } from './marks.ts';
import { outlineOf, tenths } from './outline.ts';
import { useIsSaved } from './palette.ts';
import type { Placement } from './placeLabels.ts';
import { Shape } from './Shape.tsx';
import { Svg } from './Svg.tsx';
import type { Gesture } from './useDrag.ts';
import { useLayoutEffect } from './useLayoutEffect.ts';
import type { Frame } from './view.ts';

interface PlotProps {
  frame: Frame;
  marks: readonly Mark[];
  /** What a screen reader says in place of the drawing. */
  description: string;
  /** Without it, there are no handles. */
  gesture?: Gesture;
}

function shapeOf(mark: ShapeMark, frame: Frame): ReactNode {
  const { id, term, opacity } = mark;
  const isSubject = mark.isSubject && !mark.endless;
  const { path, look, fill, head } = outlineOf(drawnPart(mark, frame), frame);
  return (
    <Shape
      key={id}
      {...{ id, term, opacity, isSubject, path, look, fill, head }}
    />
  );
}

function labelOf(mark: LabelMark, box: Placement | undefined): ReactNode {
  if (!box) return null;
  const { id, term, tex, text, note, face } = mark;
  const opacity = labelOpacity(mark);
  const x = tenths(box.left + box.width / 2);
  const y = tenths(box.top + box.height / 2);
  return (
    <Label key={id} {...{ id, opacity, x, y, term, tex, text, note, face }} />
  );
}

/** Draws marks as one SVG, with room found for each label. */
export function Plot({
  frame,
  marks: written,
  description,
  gesture,
}: PlotProps): ReactNode {
  const notation = useContext(NotationContext);
  const marks = written.map((mark) =>
    mark.kind === 'label' && mark.tex
      ? { ...mark, tex: inNotation(mark.tex, notation) }
      : mark,
  );
  const [last] = useState(() => ({ places: new Map<string, Placement>() }));
  const places = layOutLabels(marks, frame, last.places);
  useLayoutEffect(() => void Object.assign(last, { places }));
  const isSaved = useIsSaved();

  const shapes: ReactNode[] = [];
  const labels: ReactNode[] = [];
  const handles: HandleMark[] = [];
  for (const mark of marks) {
    if (mark.kind === 'handle') handles.push(mark);
    else if (mark.kind === 'label')
      labels.push(labelOf(mark, places.get(mark.id)));
    else shapes.push(shapeOf(mark, frame));
  }

  return (
    <Svg size={frame}>
      <g role="img" aria-label={description}>
        {shapes}
        {/* Firefox would read the labels one by one, after the description. */}
        <g aria-hidden>{labels}</g>
      </g>
      {gesture && !isSaved && (
        <Handles marks={handles} {...{ frame, gesture }} />
      )}
    </Svg>
  );
}

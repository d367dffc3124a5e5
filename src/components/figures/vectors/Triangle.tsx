import type { ReactNode } from 'react';
import { formatWithUnit } from '../../../formats/quantity.ts';
import {
  add,
  length,
  ORIGIN,
  toDegrees,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import type { Editor } from '../../plot/editor.ts';
import { Plot } from '../../plot/Plot.tsx';
import { useLayers } from '../../plot/useLayers.ts';
import { useSteadyFrame } from '../../plot/useSteadyFrame.ts';
import { fitView, type Size, type View } from '../../plot/view.ts';
import { caption } from '../commonMarks.ts';
import { sidesOf, type Side } from './sides.ts';
import { hasUnits, rowPitch, TRIANGLE_LAYERS } from './triangleLayers.ts';
import { axisMarks, type ShownEvent, type VectorProps } from './vectorMarks.ts';

interface TriangleProps extends VectorProps {
  layers: readonly (keyof typeof TRIANGLE_LAYERS)[];
  editor?: Editor;
}

function shownSides(
  event: ShownEvent,
  layers: TriangleProps['layers'],
): Side[] {
  const [first, second, third] = sidesOf(event);
  const isApart = layers.includes('apart') && !layers.includes('second');
  return [
    ...(layers.includes('first') ? [first] : []),
    ...(layers.includes('second') ? [second] : []),
    ...(isApart ? [{ ...second, from: ORIGIN }] : []),
    ...(layers.includes('third') ? [third] : []),
  ];
}

function cornersOf(sides: readonly Side[]): Vec[] {
  return [ORIGIN, ...sides.map(({ from, arrow }) => add(from, arrow))];
}

/** It leaves room for the names, and for so many pixels under the arrows. */
function viewOf(corners: readonly Vec[], size: Size, below: number): View {
  const margin = vec(
    hasUnits(size) ? 175 : Math.min(84, size.width / 4),
    Math.max(34, size.height / 8) + below / 2,
  );
  const view = fitView(corners, size, { margin });
  // Arrows of no length give no scale.
  const scale = Number.isFinite(view.scaleX) ? view.scaleX : 1;
  return {
    ...view,
    scaleX: scale,
    scaleY: scale,
    centreY: view.centreY - below / 2 / scale,
  };
}

/** Momenta as arrows, added tip to tail. */
export function Triangle(props: TriangleProps): ReactNode {
  const { size, event, settled, outcomeHidden, layers, editor } = props;
  const shown = shownSides(settled, layers);
  const corners = cornersOf(shown);
  const below = layers.includes('sums') ? 2.2 * rowPitch(size) : 0;
  const fitted = viewOf(corners, size, below);
  const lowest = Math.min(...corners.map(({ y }) => y));
  const frame = useSteadyFrame({
    size,
    fitted,
    settled,
    subject: [...corners, vec(0, lowest - (1.3 * below) / fitted.scaleX)],
    inSight:
      event === settled ? undefined : cornersOf(shownSides(event, layers)),
    topic: layers.join(),
  });
  const scene = { frame, event, layers, editor, sides: sidesOf(event) };
  const marks = [
    caption(frame, hasUnits(size) ? 'momentum' : 'momentum (kg·m/s)'),
    ...axisMarks(frame, { hasCaption: true }),
    ...useLayers(TRIANGLE_LAYERS, layers, scene, outcomeHidden),
  ];
  const said = shown.map(({ name, arrow }) =>
    length(arrow) === 0
      ? `${name}, zero`
      : `${name}, ${formatWithUnit(length(arrow), 'momentum', settled)} in the direction ${formatWithUnit(toDegrees(arrow), 'angle', settled)}`,
  );
  return (
    <Plot
      {...{ frame, marks }}
      gesture={editor}
      description={`Arrows of momentum: ${said.join('; ')}.`}
    />
  );
}

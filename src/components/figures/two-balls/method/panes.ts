import { vec, type Vec } from '../../../../physics/vec.ts';
import {
  fitView,
  frameOf,
  type Frame,
  type Size,
  type View,
} from '../../../plot/view.ts';

/** A part of a figure, in pixels. */
export type Pane = Record<'left' | 'top' | keyof Size, number>;

export function isSmall({ width, height }: Size): boolean {
  return width < 480 || height < 300;
}

/** All of the figure that lies under its caption. */
export function wholePane(size: Size): Pane {
  const [top, edge] = isSmall(size) ? [30, 6] : [62, 14];
  return {
    left: edge,
    top,
    width: size.width - 2 * edge,
    height: size.height - top - edge,
  };
}

/** Whether the last picture has room for the graph too. */
export function hasRecap({ width, height }: Size): boolean {
  return Math.max(width, height) >= 560 && Math.min(width, height) >= 300;
}

/** The balls' share of the figure while the graph is there. */
const SHARES = { solve: 0.43, recap: 0.56 };

/** A pane for the balls and one for the graph: side by side, or one above the other. */
export function splitPane(
  size: Size,
  occasion: keyof typeof SHARES,
): Record<'table' | 'graph', Pane> {
  const whole = wholePane(size);
  const [start, side] =
    whole.width > 1.2 * whole.height
      ? (['left', 'width'] as const)
      : (['top', 'height'] as const);
  const first = SHARES[occasion] * whole[side];
  const gap = 0.03 * whole[side];
  return {
    table: { ...whole, [side]: first },
    graph: {
      ...whole,
      [start]: whole[start] + first + gap,
      [side]: whole[side] - first - gap,
    },
  };
}

export function mixedPane(from: Pane, to: Pane, part: number): Pane {
  const mixed = (name: keyof Pane): number =>
    from[name] + part * (to[name] - from[name]);
  return {
    left: mixed('left'),
    top: mixed('top'),
    width: mixed('width'),
    height: mixed('height'),
  };
}

function middleOf({ left, top, width, height }: Pane): Vec {
  return vec(left + width / 2, top + height / 2);
}

/** The figure's view in which these points fill a pane, less its margin. */
export function viewInPane(
  points: readonly Vec[],
  pane: Pane,
  size: Size,
  fit: Parameters<typeof fitView>[2],
): View {
  const view = fitView(points, pane, fit);
  const middle = middleOf(pane);
  return {
    ...view,
    centreX: view.centreX + (size.width / 2 - middle.x) / view.scaleX,
    centreY: view.centreY - (size.height / 2 - middle.y) / view.scaleY,
  };
}

/** The room that a small figure's caption takes. */
const SMALL_CAPTION = vec(230, 28);

/** As `viewInPane`, but in a small figure the points may rise beside the caption. */
export function viewClearOfCaption(
  points: readonly Vec[],
  pane: Pane,
  size: Size,
  margin: Vec,
): View {
  const under = viewInPane(points, pane, size, { margin });
  if (!isSmall(size)) return under;
  const beside = [0, 0.15, 0.3].map((share) => {
    const shift = share * pane.width;
    const taller = {
      left: pane.left + shift,
      top: 0,
      width: pane.width - shift,
      height: pane.top + pane.height,
    };
    return viewInPane(points, taller, size, { margin });
  });
  const isBetter = (view: View): boolean =>
    view.scaleX > 1.05 * under.scaleX &&
    points
      .map(frameOf(view, size).toScreen)
      .every(
        ({ x, y }) => x > SMALL_CAPTION.x || y > SMALL_CAPTION.y + margin.y,
      );
  return beside.find(isBetter) ?? under;
}

/** The same world, seen through one pane alone. */
export function frameOfPane(frame: Frame, pane: Pane): Frame {
  const { x, y } = frame.toWorld(middleOf(pane));
  return frameOf({ ...frame.view, centreX: x, centreY: y }, pane);
}

import { least, leastIndex } from 'd3-array';
import { formatInput } from '../../../../formats/quantity.ts';
import { RATIO_STOPS } from '../../../../formats/stops.ts';
import { dot, length, subtract, type Vec } from '../../../../physics/vec.ts';
import type { HandleMark } from '../../../plot/marks.ts';
import type { TwoBallEditor } from '../twoBallProps.ts';

interface Slide {
  name: string;
  ratio: number;
  /** Where the handle stands at each ratio. */
  pointAt: (ratio: number) => Vec;
  /** The direction in which the right and up keys move it. */
  way: Vec;
}

/** A handle that slides through the stops of the mass ratio. */
export function ratioHandle(
  editor: TwoBallEditor | undefined,
  { name, ratio, pointAt, way }: Slide,
): HandleMark[] {
  if (!editor) return [];
  const rises = dot(subtract(pointAt(Infinity), pointAt(0)), way) > 0;
  const stops = rises ? RATIO_STOPS : RATIO_STOPS.toReversed();
  const last = stops.length - 1;
  const distanceTo = (point: Vec) => (stop: number) =>
    length(subtract(pointAt(stop), point));
  const at = pointAt(ratio);
  const value = leastIndex(stops, distanceTo(at)) ?? 0;
  const moveTo = (index: number): void =>
    editor.set({ ratio: stops[Math.max(0, Math.min(last, index))] });
  return [
    {
      kind: 'handle',
      id: 'ratio',
      ...{ at, name, value },
      ways: [way],
      range: [0, last],
      valueText: formatInput(ratio, 'ratio'),
      onDrag: (to) => editor.set({ ratio: least(stops, distanceTo(to)) }),
      onNudge: ({ x, y }) => moveTo(value + x + y),
      onEnd: moveTo,
    },
  ];
}

import {
  parameterNamed,
  snapped,
  withinRange,
  type NumberParameter,
  type ParameterTable,
} from '../../formats/parameter.ts';
import { formatInput } from '../../formats/quantity.ts';
import type { HandleMark } from './marks.ts';
import type { Gesture } from './useDrag.ts';

type Changes<Name extends string> = Partial<Record<Name, number>>;

/** How a figure's handles change the parameters that it is drawn from. */
export interface Editor<Name extends string = string> extends Gesture {
  set: (changes: Changes<Name>) => void;
  has: (name: Name) => boolean;
  withinRange: (name: Name, value: number) => number;
  /** The nearest value that a drag can set. */
  snap: (name: Name, value: number) => number;
  /** The value after so many presses of an arrow key. */
  nudge: (name: Name, value: number, steps: number) => number;
  /** What a handle for this parameter tells a screen reader, and what Home and End do. */
  handle: (
    name: Name,
    value: number,
  ) => Pick<
    HandleMark,
    'kind' | 'name' | 'value' | 'range' | 'valueText' | 'onEnd'
  >;
}

export function createEditor(
  parameters: ParameterTable,
  gesture: Gesture,
  set: Editor['set'],
): Editor {
  const named = (name: string): NumberParameter =>
    parameterNamed(parameters, name) as NumberParameter;
  return {
    ...gesture,
    set,
    has: (name) => name in parameters,
    withinRange: (name, value) => withinRange(named(name), value),
    snap: (name, value) => snapped(named(name), value),
    nudge: (name, value, steps) =>
      steps === 0
        ? value
        : snapped(named(name), value + steps * named(name).step),
    handle(name, value) {
      const { label, min, max, measure, period } = named(name);
      return {
        kind: 'handle',
        name: label,
        value,
        range: [min, max],
        valueText: formatInput(value, measure),
        // The two ends of a whole turn are the same place.
        onEnd:
          measure === 'angle' && max - min >= (period ?? 360)
            ? undefined
            : (end) => set({ [name]: end }),
      };
    },
  };
}

/** Sets each parameter to the nearest value that a drag can set. */
export function setSnapped<Name extends string>(
  editor: Editor<Name>,
  wanted: Changes<NoInfer<Name>>,
): void {
  const changes: Changes<Name> = { ...wanted };
  for (const name in changes) changes[name] = editor.snap(name, wanted[name]!);
  editor.set(changes);
}

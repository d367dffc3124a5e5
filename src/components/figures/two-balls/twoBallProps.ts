import type { Scaled } from '../../../formats/quantity.ts';
import { cacheByObject } from '../../../physics/cache.ts';
import {
  encounterOf,
  sizedByApproach,
  type Encounter,
} from '../../../physics/encounter.ts';
import type { Setup } from '../../../physics/setup.ts';
import { fromDegrees, toDegrees } from '../../../physics/vec.ts';
import type { Editor } from '../../plot/editor.ts';
import type { Size } from '../../plot/view.ts';

export type TwoBallEditor = Editor<
  keyof Setup | 'ratio' | 'trialA' | 'trialB' | 'guessAngle'
>;

export interface TwoBallProps {
  size: Size;
  encounter: Encounter;
  /** As it was when the last edit ended. Scales and descriptions follow this, and so hold still during a drag. */
  settled: Encounter;
  /** Only the layers that are on may then show, say or make room for the outcome. */
  outcomeHidden?: boolean;
  /** With it, the figure has handles. */
  editor?: TwoBallEditor;
}

/** The encounter as a figure takes it: a hidden outcome must not set the scale. */
export function sized(encounter: Encounter, outcomeHidden = false): Encounter {
  return outcomeHidden ? sizedByApproach(encounter) : encounter;
}

const variantsOf = cacheByObject(({ givenDigits }: Scaled) =>
  cacheByObject((setup: Setup): Encounter & Scaled =>
    givenDigits ? { ...encounterOf(setup), givenDigits } : encounterOf(setup),
  ),
);

/** The encounter of another setup, in which the numbers that were typed for `original` still keep their figures. */
export function encounterLike(original: Encounter, setup: Setup): Encounter {
  return variantsOf(original)(setup);
}

/** An angle after so many presses of an arrow key, kept within half a turn. */
export function nudgedAngle(
  editor: TwoBallEditor,
  degrees: number,
  steps: number,
): number {
  return editor.snap('angle', toDegrees(fromDegrees(degrees + steps)));
}

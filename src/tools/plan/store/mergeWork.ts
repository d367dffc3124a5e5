import { fuller } from '../../../store/fuller.ts';
import { triesIn } from '../results/result.ts';
import type { ItemWork } from './work.ts';

/** A point counts first, so that merging never costs one. */
export function fullerItem(one: ItemWork, other?: ItemWork): ItemWork {
  if (!other) return one;
  return fuller(one, other, ({ result }) => [
    result.solved,
    triesIn(result),
    result.shown,
    result.hints,
  ]);
}

import { useMemo } from 'react';
import { mapValues } from '../../formats/records.ts';
import type { Mark } from './marks.ts';
import { useTween } from './useTween.ts';

/** Draws one layer. `presence` runs from 0 to 1 as the layer fades in. */
export type Layer<Scene> = (scene: Scene, presence: number) => Mark[];

/**
 * The marks of the layers that are on, or are still fading out. The table is
 * drawn from the bottom up. With `abrupt`, a layer goes at once, since on its
 * way out it could give away the answer to a question.
 */
export function useLayers<Scene, Name extends string>(
  table: Record<Name, Layer<Scene>>,
  on: readonly NoInfer<Name>[],
  scene: Scene,
  abrupt = false,
): Mark[] {
  const chosen = on.join();
  const targets = useMemo(() => {
    const names = chosen.split(',');
    return mapValues(table, (_, name) => Number(names.includes(name)));
  }, [table, chosen]);
  const presences = useTween(targets, [chosen]);

  const marks: Mark[] = [];
  for (const name in table) {
    const presence = presences[name] ?? 0;
    const leaving = targets[name] === 0;
    if (leaving && (abrupt || presence === 0)) continue;
    for (const mark of table[name](scene, presence)) {
      if (leaving && (mark.kind === 'label' || mark.kind === 'handle'))
        continue;
      marks.push({
        ...mark,
        id: `${name}-${mark.id}`,
        opacity: presence < 1 ? presence * (mark.opacity ?? 1) : mark.opacity,
      });
    }
  }
  return marks;
}

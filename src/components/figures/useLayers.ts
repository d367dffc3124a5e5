import { useScene } from '../../store/sceneContext.ts';
import { isAsking } from '../../store/sceneStore.ts';
import type { Mark } from '../plot/marks.ts';
import { useGlide } from '../plot/useGlide.ts';
import { checkLayers } from './figure.ts';

/** Draws one layer. `presence` runs from 0 to 1 as the layer eases in. */
export type Layer<Scene> = (scene: Scene, presence: number) => Mark[];

/** A layer that draws nothing itself, but changes how the figure behaves. */
export const SWITCH = (): Mark[] => [];

/** The marks of the layers that are on, or are still easing out. */
export function useLayers<Scene>(
  table: Record<string, Layer<Scene>>,
  on: readonly string[],
  scene: Scene,
): Mark[] {
  const names = Object.keys(table);
  checkLayers(on, names);
  const asking = useScene(isAsking);
  const presences = useGlide(
    Object.fromEntries(names.map((name) => [name, Number(on.includes(name))])),
    [on.join()],
  );

  return Object.entries(table).flatMap(([name, draw]) => {
    const presence = presences[name] ?? 0;
    const leaving = !on.includes(name);
    // A layer on its way out could give away the next question's answer.
    if (leaving && (asking || presence === 0)) return [];
    return draw(scene, presence)
      .filter(({ kind }) => !leaving || (kind !== 'label' && kind !== 'handle'))
      .map((mark) => ({
        ...mark,
        id: `${name}-${mark.id}`,
        opacity: presence < 1 ? presence * (mark.opacity ?? 1) : mark.opacity,
      }));
  });
}

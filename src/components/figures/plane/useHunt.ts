import { useEffect } from 'react';
import type { Vec } from '../../../physics/vec.ts';
import { findsOn } from '../../../store/finds.ts';
import { useActions, useScene } from '../../../store/sceneContext.ts';
import { pixelsApart } from '../../plot/view.ts';
import type { PlaneScene } from './planeScene.ts';
import { caught, huntedLaw, trialPoint } from './trial.ts';

/** Leaves a mark wherever the trial point meets the hunted curve afresh. */
export function useHunt(
  scene: Pick<PlaneScene, 'encounter' | 'frame' | 'layers'>,
): Vec[] {
  const { encounter, frame, layers } = scene;
  const stored = useScene((state) => state.finds);
  const { setFinds } = useActions();
  const law = huntedLaw(layers);
  const finds = law
    ? findsOn(law, { finds: stored, setup: encounter.setup })
    : [];

  const find = caught(scene, trialPoint(scene));
  const spacing = Math.min(frame.width, frame.height) / 11;
  const fresh =
    find &&
    !stored.some(({ x, y }) => x === find.x && y === find.y) &&
    finds.every((old) => pixelsApart(frame, old, find) > spacing);
  useEffect(() => {
    if (fresh) setFinds([...finds, find]);
  });
  return finds;
}

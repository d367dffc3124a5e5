import * as v from 'valibot';
import { readScene, writeScene } from '../../formats/sceneFile.ts';
import { createSavedStore } from '../savedStore.ts';
import type { LabOpening, LabState } from './labStore.ts';
import { switchesIn } from './shown.ts';

/** Its scenes are the text of scene files, so they last as long as those do. */
interface SavedLab {
  version: 1;
  work?: { scene: string; opened: string; shown: string[] };
}

export const savedLabStore = createSavedStore<SavedLab>(
  'carom.lab',
  v.object({
    version: v.literal(1),
    work: v.optional(
      v.object({
        scene: v.string(),
        opened: v.string(),
        shown: v.array(v.string()),
      }),
    ),
  }),
  { version: 1 },
);

export function saveLab({ settled, opened, shown }: LabState): void {
  const work = {
    scene: writeScene(settled),
    opened: writeScene(opened),
    shown: [...shown],
  };
  savedLabStore.update(() => ({ version: 1, work }));
}

/** The work that was last saved, unless there is none or it is spoilt. */
export function savedLab(): LabOpening | undefined {
  const { work } = savedLabStore.getState();
  if (!work) return undefined;
  try {
    return {
      scene: readScene(work.scene),
      opened: readScene(work.opened),
      shown: switchesIn(work.shown),
    };
  } catch {
    return undefined;
  }
}

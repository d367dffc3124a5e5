import { useState } from 'react';
import { useSceneStore } from '../../store/sceneContext.ts';
import { go, withQuery } from '../address.ts';
import { neighboursOf, type Place } from '../lesson/neighbours.ts';
import { scenePath } from '../lesson/useLessonScene.ts';
import { useShortcuts } from '../site/useShortcuts.ts';
import { useCue } from './useCue.ts';
import { setFullScreen, toggleFullScreen } from './useHall.ts';

export interface Clicker {
  blank: boolean;
  /** What the forward button will do. */
  cue: string;
  forward: () => void;
  back: () => void;
  leave: () => void;
}

export function useClicker(
  { lesson, step }: Place,
  showHelp: () => void,
): Clicker {
  const store = useSceneStore();
  const cue = useCue();
  const [blank, setBlank] = useState(false);
  const neighbours = neighboursOf(lesson, step);

  /** On a blank screen, a key only brings the picture back. */
  const waking = (action: () => void) => (): void => {
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    if (blank) setBlank(false);
    else action();
  };
  const forward = waking(
    cue?.run ?? (() => go(withQuery(neighbours.next.path, 'present'))),
  );
  const back = waking(() => go(withQuery(neighbours.back.path, 'present')));
  const leave = waking(() => {
    setFullScreen(false);
    go(scenePath(lesson.slug, store.getState()));
  });
  const playOrPause = waking(() => {
    const { playing, actions } = store.getState();
    if (playing) actions.pause();
    else if (step.play) actions.play();
  });
  const toggleBlank = (): void => setBlank(!blank);

  useShortcuts({
    PageDown: forward,
    ArrowRight: forward,
    ArrowDown: forward,
    PageUp: back,
    ArrowLeft: back,
    ArrowUp: back,
    ' ': playOrPause,
    b: toggleBlank,
    '.': toggleBlank,
    f: toggleFullScreen,
    F5: toggleFullScreen,
    Escape: leave,
    '?': waking(showHelp),
  });
  return { blank, cue: cue?.name ?? 'Next', forward, back, leave };
}

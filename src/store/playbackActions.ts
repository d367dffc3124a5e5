import { isAsking, lastTime, MOMENTS } from './lessonSelectors.ts';
import type { StoreAccess, PlaybackActions } from './lessonState.ts';

export function playbackActions({ get, set }: StoreAccess): PlaybackActions {
  const playFrom = (time: number, stopAt?: number): void =>
    set({ time, stopAt, playing: true, played: !isAsking(get()) });
  return {
    play: () =>
      playFrom(get().time >= lastTime(get()) ? MOMENTS.start : get().time),
    replay: () => playFrom(MOMENTS.start),
    playPart: playFrom,
    pause: () => set({ playing: false }),
    seek(wanted) {
      const time = Math.min(wanted, lastTime(get()));
      // A handle seeks at every move of a drag.
      if (get().playing || time !== get().time) set({ playing: false, time });
    },
    advance(units) {
      const end = Math.min(lastTime(get()), get().stopAt ?? MOMENTS.end);
      const time = Math.min(get().time + units, end);
      set({ time, playing: time < end });
    },
    toggleSlow: () => set({ slow: !get().slow }),
  };
}

import { useWindowEvent } from '../../components/useWindowEvent.ts';
import { placedIn } from '../../formats/lesson.ts';
import { useLessonStore } from '../lessonContext.ts';

/** Calls back when the student lets go of a trial that they have moved, or presses Enter on a handle. */
export function useDrop(onDrop: (byFinger: boolean) => void): void {
  const store = useLessonStore();

  function drop(byFinger: boolean): void {
    store.getState().actions.endEdit();
    onDrop(byFinger);
  }

  // This is heard before the handle ends its edit, so the move can still be seen.
  useWindowEvent(
    'pointerup',
    ({ pointerType }) => {
      const { step, values, settled, asked } = store.getState();
      const placed = placedIn(step);
      const hasMoved = placed.some((name) => values[name] !== settled[name]);
      // An answer with several handles is not whole until each has left its start.
      const isPartial =
        step.question?.separately &&
        placed.some((name) => values[name] === asked[name]);
      if (hasMoved && !isPartial) drop(pointerType === 'touch');
    },
    { capture: true },
  );
  useWindowEvent('keydown', ({ key, repeat, target }) => {
    const isOnHandle =
      target instanceof Element && target.matches('svg [role="slider"]');
    if (key === 'Enter' && !repeat && isOnHandle) drop(false);
  });
}

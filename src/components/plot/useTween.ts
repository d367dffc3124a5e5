import { createContext, useContext, useEffect, useRef, useState } from 'react';
import { everyFrame, prefersReducedMotion } from './motion.ts';
import { beginMotion } from './stillness.ts';
import { useLayoutEffect } from './useLayoutEffect.ts';

type Numbers<T> = Record<keyof T, number>;

export const EASING_SECONDS = 0.38;

/** Where this is false, every change shows at once. */
export const EasingContext = createContext(true);

function blend<T extends Numbers<T>>(from: T, to: T, progress: number): T {
  const eased = progress * progress * (3 - 2 * progress);
  const entries = namesIn(to).map((name) => {
    const change = to[name] - from[name];
    // There is no easing to or from infinity.
    return [
      name,
      Number.isFinite(change) ? from[name] + change * eased : to[name],
    ];
  });
  return Object.fromEntries(entries) as T;
}

function namesIn<T extends object>(values: T): (keyof T)[] {
  return Object.keys(values) as (keyof T)[];
}

function differ<T extends Numbers<T>>(a: T, b: T): boolean {
  return namesIn(b).some((name) => a[name] !== b[name]);
}

/**
 * Follows `target` at once, except when one of its `causes` changes: then it
 * eases there from wherever it was. So a drag is direct, and a refit is smooth.
 */
export function useTween<T extends Numbers<T>>(
  target: T,
  causes: readonly unknown[],
): T {
  const [tween, setTween] = useState<{ from: T; progress: number }>();
  const shown = tween ? blend(tween.from, target, tween.progress) : target;

  const eases = useContext(EasingContext);
  const last = useRef({ shown, target, causes });
  // Runs after every render, to know what was on screen when a cause changes.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => {
    const before = last.current;
    const caused = causes.some((cause, i) => cause !== before.causes[i]);
    const starts = eases && caused && differ(before.target, target);
    last.current = { shown: starts ? before.shown : shown, target, causes };
    if (starts && !prefersReducedMotion()) {
      // Labels have just chosen their sides for the end, and keep them from the start.
      requestAnimationFrame(beginMotion());
      setTween({ from: before.shown, progress: 0 });
    }
  });

  const tweening = tween !== undefined;
  useEffect(() => {
    if (!tweening) return;
    return everyFrame((seconds) =>
      setTween((current) => {
        const progress = (current?.progress ?? 1) + seconds / EASING_SECONDS;
        return current && progress < 1 ? { ...current, progress } : undefined;
      }),
    );
  }, [tweening]);

  return shown;
}

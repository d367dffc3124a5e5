import { useMemo } from 'react';
import { useTween } from './useTween.ts';
import { frameOf, type Frame, type Size, type View } from './view.ts';

/** The same frame for as long as the view holds still, so that a figure can keep the marks that depend only on it. */
export function useFrame(view: View, { width, height }: Size): Frame {
  const { centreX, centreY, scaleX, scaleY, turn } = view;
  return useMemo(
    () =>
      frameOf({ centreX, centreY, scaleX, scaleY, turn }, { width, height }),
    [centreX, centreY, scaleX, scaleY, turn, width, height],
  );
}

/** The frame of a view that eases to its new place when one of its `causes` changes. */
export function useEasedFrame(
  view: View,
  size: Size,
  causes: readonly unknown[],
): Frame {
  return useFrame(useTween(view, causes), size);
}

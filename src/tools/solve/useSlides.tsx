import { Fragment, useState, type ReactNode } from 'react';
import { IconButton } from '../../components/controls/IconButton.tsx';
import { useShortcuts } from '../../site/useShortcuts.ts';
import type { WorkedLine } from './working/workedLine.ts';

/** When presenting: the answer, then each line of the working alone, then the checks. */
export function useSlides(
  lines: readonly WorkedLine[],
  presenting: boolean,
): [number | undefined, ReactNode] {
  const [wanted, setWanted] = useState(0);
  const last = lines.length + 1;
  const slide = Math.min(wanted, last);
  const back = (): void => setWanted(Math.max(0, slide - 1));
  const forward = (): void => setWanted(Math.min(last, slide + 1));
  useShortcuts(
    presenting
      ? {
          PageUp: back,
          ArrowLeft: back,
          PageDown: forward,
          ArrowRight: forward,
        }
      : {},
  );
  if (!presenting) return [undefined, null];
  return [
    slide,
    <Fragment key="slideButtons">
      <IconButton
        icon="back"
        name="Back"
        aria-disabled={slide === 0}
        onClick={back}
      />
      <IconButton
        icon="next"
        name="Next line"
        aria-disabled={slide === last}
        onClick={forward}
      />
    </Fragment>,
  ];
}

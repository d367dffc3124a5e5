import {
  useLayoutEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { numberOf } from '../../formats/numbers.ts';
import { RATIO_DECADES } from '../../formats/stops.ts';
import type { Encounter } from '../../physics/encounter.ts';
import { useEncounter, useSettledEncounter } from '../../store/sceneContext.ts';
import styles from './Formula.module.css';
import { fillSlots, rewriteSlots, slotTexts } from './slots.ts';
import { typeset } from './typeset.ts';
import { useShrinkToFit } from './useShrinkToFit.ts';

interface FormulaProps {
  tex: string;
  display?: boolean;
  /** Punctuation that follows, and must not fall to the next line alone. */
  tail?: string;
}

/** How near the mass ratio is to each end of its dial, from 0 to 1. */
function fading({ setup }: Encounter): CSSProperties {
  const power = Math.log10(numberOf(setup, 'ratio')) / RATIO_DECADES;
  const nearness = (part: number): number => Math.max(0, Math.min(1, part));
  return {
    '--near-zero': nearness(-power),
    '--near-infinity': nearness(power),
  } as CSSProperties;
}

/** Typeset when an edit ends; during one, only its numbers are rewritten. */
export function Formula({ tex, display, tail }: FormulaProps): ReactNode {
  const live = useEncounter();
  const settled = useSettledEncounter();
  const filled = useMemo(() => fillSlots(tex, settled), [tex, settled]);
  const html = useMemo(
    () => typeset(filled, { displayMode: display, fleqn: true }),
    [filled, display],
  );

  const root = useRef<HTMLSpanElement>(null);
  const editing = live !== settled;
  // An edit that ends where it began must clear its rewritten slots too.
  useLayoutEffect(() => {
    if (root.current) root.current.innerHTML = html;
  }, [html, editing]);
  useLayoutEffect(() => {
    if (root.current && editing)
      rewriteSlots(root.current, slotTexts(tex, live));
  }, [tex, live, editing]);

  useShrinkToFit(root, display === true);

  return (
    <span
      className={display ? styles.display : styles.inline}
      style={tex.includes('\\fadesAt') ? fading(live) : undefined}
    >
      <span ref={root} />
      {tail}
    </span>
  );
}

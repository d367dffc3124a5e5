import { bisectCenter } from 'd3-array';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Gesture } from '../plot/useDrag.ts';
import styles from './Slider.module.css';

interface SliderProps {
  label: string;
  /** The values that it stops at, rising. They need not be evenly spaced. */
  stops: readonly number[];
  value: number;
  valueText: string;
  onChange: (value: number) => void;
  gesture?: Gesture;
}

export function Slider(props: SliderProps): ReactNode {
  const { label, stops, value, valueText, onChange, gesture } = props;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && gesture?.cancel()) event.preventDefault();
  }

  return (
    <input
      className={styles.slider}
      type="range"
      min={0}
      max={stops.length - 1}
      value={bisectCenter(stops, value)}
      aria-label={label}
      aria-valuetext={valueText}
      onChange={({ target }) => onChange(stops[Number(target.value)] ?? value)}
      // A screen reader moves a slider with no key or pointer event, and React
      // hides the native `change` that ends such an edit.
      ref={(input) => {
        if (!input || !gesture) return;
        const end = (): void => queueMicrotask(gesture.end);
        input.addEventListener('change', end);
        return () => input.removeEventListener('change', end);
      }}
      onFocus={gesture?.begin}
      onPointerDown={({ currentTarget }) => {
        currentTarget.focus({ preventScroll: true, focusVisible: false });
        gesture?.begin();
      }}
      onPointerUp={gesture?.end}
      onBlur={gesture?.end}
      onKeyDown={onKeyDown}
    />
  );
}

import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
  type KeyboardEvent,
} from 'react';
import {
  add,
  rotate,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import { finishedPart } from './drawnPart.ts';
import { noteHandleMoved } from './firstVisit.ts';
import { Grip } from './Grip.tsx';
import {
  chevronPath,
  chevronsOf,
  haloPath,
  slideOf,
  SWELL,
  trackPath,
} from './halo.ts';
import { termClasses, type HandleMark } from './marks.ts';
import { tenths } from './outline.ts';
import { TARGET } from './spreadTargets.ts';
import { useDrag, type Gesture } from './useDrag.ts';
import { keptInside, type Frame } from './view.ts';

interface HandleProps {
  mark: HandleMark;
  /** In the plot's pixels. */
  place: Vec;
  /** Of the hit area, from that place. */
  shift: Vec;
  /** It shows its chevrons without being pointed at. */
  hinted: boolean;
  hole?: number;
  frame: Frame;
  gesture: Gesture;
}

const ARROW_KEYS: Record<string, Vec> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, 1),
  ArrowDown: vec(0, -1),
};

const END_KEYS: Record<string, 0 | 1> = { Home: 0, End: 1 };

/** Drags stop this far inside the edge, so that a handle stays in sight. */
const DRAG_MARGIN = 12;

/** A halo in a dimmed layer keeps this much of its tint, since it can still be dragged. */
const LEAST_OPACITY = 0.6;

const STYLE: CSSProperties = { cursor: 'grab', outline: 'none' };
const HELD: CSSProperties = { ...STYLE, cursor: 'grabbing' };

/** Browsers ignore `touch-action` inside an SVG, so a touch must refuse the scroll itself. */
function useNoScroll(): RefObject<SVGGElement | null> {
  const element = useRef<SVGGElement>(null);
  useEffect(() => {
    const refuse = (event: TouchEvent): void => event.preventDefault();
    const handle = element.current;
    handle?.addEventListener('touchstart', refuse, { passive: false });
    return () => handle?.removeEventListener('touchstart', refuse);
  }, []);
  return element;
}

/** A point that a pointer drags and the arrow keys move, shown by a halo. */
export function Handle({
  mark,
  place,
  shift,
  hinted,
  hole,
  frame,
  gesture,
}: HandleProps): ReactNode {
  const [byKeyboard, setByKeyboard] = useState(false);
  const [hovered, setHovered] = useState(false);
  const [held, setHeld] = useState(false);
  const slide = slideOf(mark, frame);
  const drag = useDrag({
    size: frame,
    gesture,
    // The pointer is read in the view that it began in, or a view that gives way would run ahead of it.
    onGrab(pixel) {
      setHeld(true);
      return { offset: subtract(place, pixel), first: frame };
    },
    onMove(pixel, { offset, first }) {
      const to = first.toWorld(
        keptInside(add(pixel, offset), frame, DRAG_MARGIN),
      );
      frame.onHold?.(to);
      mark.onDrag(to);
      noteHandleMoved();
    },
  });

  function onKeyDown(event: KeyboardEvent<SVGGElement>): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROW_KEYS[event.key];
    const end = END_KEYS[event.key];
    if (direction)
      mark.onNudge(
        rotate(scale(direction, event.shiftKey ? 10 : 1), frame.view.turn),
      );
    else if (end !== undefined && slide && mark.onEnd)
      mark.onEnd(mark.range[end]);
    else return drag.onKeyDown?.(event);
    event.preventDefault();
    setByKeyboard(true);
    noteHandleMoved();
  }

  const isInUse = held || hovered || byKeyboard;
  const state = held ? 'held' : isInUse || hinted ? 'offered' : 'resting';
  const opacity =
    finishedPart(mark) * Math.max(LEAST_OPACITY, mark.opacity ?? 1);

  return (
    <g
      className={termClasses(mark.term)}
      transform={`translate(${tenths(place.x)} ${tenths(place.y)})`}
      style={held ? HELD : STYLE}
      role="slider"
      tabIndex={0}
      aria-label={mark.name}
      aria-valuenow={mark.value}
      aria-valuemin={mark.range[0]}
      aria-valuemax={mark.range[1]}
      aria-valuetext={mark.valueText}
      ref={useNoScroll()}
      {...drag}
      onLostPointerCapture={() => {
        setHeld(false);
        frame.onHold?.(undefined);
      }}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) =>
        (key in ARROW_KEYS || key in END_KEYS) && gesture.end()
      }
      onFocus={({ currentTarget }) => {
        setByKeyboard(currentTarget.matches(':focus-visible'));
        gesture.begin();
      }}
      onBlur={() => {
        setByKeyboard(false);
        gesture.end();
      }}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <rect
        x={shift.x - TARGET / 2}
        y={shift.y - TARGET / 2}
        width={TARGET}
        height={TARGET}
        fill="none"
        pointerEvents="all"
      />
      <Grip
        term={mark.term}
        opacity={isInUse ? 1 : opacity}
        halo={haloPath(slide, state === 'resting' ? 0 : SWELL)}
        chevrons={
          state === 'offered' ? chevronPath(chevronsOf(mark, frame)) : ''
        }
        track={held ? trackPath(mark, frame) : ''}
        {...{ state, hole, byKeyboard }}
      />
    </g>
  );
}

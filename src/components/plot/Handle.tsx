import {
  memo,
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
import { chevronPath, chevronsOf } from './chevrons.ts';
import { termClasses, type HandleMark } from './marks.ts';
import { tenths } from './outline.ts';
import { colourOf, usePaint } from './palette.ts';
import { TARGET } from './spreadTargets.ts';
import { useDrag, type Gesture } from './useDrag.ts';
import { keptInside, type Frame } from './view.ts';

interface HandleProps {
  mark: HandleMark;
  /** In the plot's pixels. */
  place: Vec;
  /** Of the hit area, from that place. */
  shift: Vec;
  frame: Frame;
  gesture: Gesture;
}

const ARROW_KEYS: Record<string, Vec> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, 1),
  ArrowDown: vec(0, -1),
};

/** Drags stop this far inside the edge, so that a handle stays in sight. */
const DRAG_MARGIN = 12;

/** What lights up under the pointer or with the focus. A disc would look like a ball. */
const SQUARE = { x: -24, y: -24, width: 48, height: 48, rx: 8 };

const STYLE: CSSProperties = { cursor: 'grab', outline: 'none' };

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

interface GripProps {
  term?: string;
  chevrons: string;
  hovered: boolean;
  byKeyboard: boolean;
}

/** What is seen of a handle. It is apart from its place, so that a move does not draw it again. */
const Grip = memo(function Grip(props: GripProps): ReactNode {
  const { term = 'trial', chevrons, hovered, byKeyboard } = props;
  const isActive = hovered || byKeyboard;
  const ink = usePaint('stroke', 'ink');
  return (
    <g
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      pointerEvents="none"
    >
      <rect
        {...SQUARE}
        {...usePaint('fill', colourOf(term))}
        fillOpacity={isActive ? 0.12 : 0}
      />
      {/* A pale edge keeps a chevron legible where it lies on an arrow. */}
      <path d={chevrons} {...usePaint('stroke', 'panel')} strokeWidth={3.6} />
      <path
        data-chevrons
        d={chevrons}
        {...ink}
        strokeWidth={isActive ? 2.25 : 1.6}
      />
      {byKeyboard && (
        <rect data-focus-ring {...SQUARE} {...ink} strokeWidth={2} />
      )}
    </g>
  );
});

/** A point that a pointer drags and the arrow keys move, with chevrons for the ways that it can go. */
export function Handle({
  mark,
  place,
  shift,
  frame,
  gesture,
}: HandleProps): ReactNode {
  const [byKeyboard, setByKeyboard] = useState(false);
  const [hovered, setHovered] = useState(false);
  const drag = useDrag({
    size: frame,
    gesture,
    // The pointer is read in the view that it began in, or a view that gives way would run ahead of it.
    onGrab: (pixel) => ({ offset: subtract(place, pixel), first: frame }),
    onMove(pixel, { offset, first }) {
      const to = first.toWorld(
        keptInside(add(pixel, offset), frame, DRAG_MARGIN),
      );
      frame.onHold?.(to);
      mark.onDrag(to);
    },
  });

  function onKeyDown(event: KeyboardEvent<SVGGElement>): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROW_KEYS[event.key];
    if (!direction) return drag.onKeyDown?.(event);
    event.preventDefault();
    setByKeyboard(true);
    mark.onNudge(
      rotate(scale(direction, event.shiftKey ? 10 : 1), frame.view.turn),
    );
  }

  return (
    <g
      className={termClasses(mark.term)}
      transform={`translate(${tenths(place.x)} ${tenths(place.y)})`}
      style={STYLE}
      role="slider"
      tabIndex={0}
      aria-label={mark.name}
      aria-valuenow={mark.value}
      aria-valuemin={mark.range[0]}
      aria-valuemax={mark.range[1]}
      aria-valuetext={mark.valueText}
      ref={useNoScroll()}
      {...drag}
      onLostPointerCapture={() => frame.onHold?.(undefined)}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => key in ARROW_KEYS && gesture.end()}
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
        chevrons={chevronPath(chevronsOf(mark, frame))}
        {...{ hovered, byKeyboard }}
      />
    </g>
  );
}

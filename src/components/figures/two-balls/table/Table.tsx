import { useMemo, type ReactNode } from 'react';
import {
  formatVelocity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { sentences } from '../../../../formats/sentences.ts';
import { inMovingFrame } from '../../../../physics/centreOfMass.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { secondsPerUnit } from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import {
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { backgroundGrid } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import { useFrame } from '../../../plot/useFrame.ts';
import { useLayers } from '../../../plot/useLayers.ts';
import { useTween } from '../../../plot/useTween.ts';
import type { Frame } from '../../../plot/view.ts';
import { caption } from '../../commonMarks.ts';
import { describeOutcome, momentCaption } from '../describe.ts';
import { placementOf } from '../placement.ts';
import { sharedArrowSpeed } from '../arrowSpeed.ts';
import { encounterLike, sized, type TwoBallProps } from '../twoBallProps.ts';
import { balls, contact, pathsIn, pathsOut, placeB } from './bodies.ts';
import { balancePoint, opening, pocket, shortcut } from './comparisons.ts';
import {
  between,
  centres,
  normal,
  normalLegs,
  normalLine,
  push,
  tangent,
  tangentLegs,
  tangentLine,
} from './directions.ts';
import {
  angleToNormal,
  normalAngle,
  positions,
  speedsAfter,
} from './measures.ts';
import { PART_LAYERS } from './parts.ts';
import { placesAt, UNIT_LENGTH, type TableScene } from './tableScene.ts';
import { useTableView } from './useTableView.ts';
import { guess, handles, outgoing, velocities } from './velocities.ts';

// From the bottom up.
export const TABLE_LAYERS = {
  pocket,
  shortcut,
  opening,
  contact,
  pathsIn,
  pathsOut,
  centres,
  normalLine,
  tangentLine,
  balls,
  positions,
  normalAngle,
  angleToNormal,
  speedsAfter,
  between,
  normalLegs,
  tangentLegs,
  normal,
  tangent,
  push,
  handles,
  ...PART_LAYERS,
  outgoing,
  velocities,
  balancePoint,
  guess,
  placeB,
};

/** The length in metres of the longest arrow. Close up, two must fit end to end. */
const LONGEST_ARROW = { wide: 0.85, close: 0.31 };

/** As seen by someone who moves at this percentage of the centre of mass's velocity. */
function seenAt(
  onTable: Encounter,
  ride: number,
  outcomeHidden: boolean,
): Encounter {
  const setup = inMovingFrame(onTable.setup, ride / 100);
  return sized(encounterLike(onTable, setup), outcomeHidden);
}

/** How far the table has moved, as seen from the moving frame. */
function groundShift(onTable: Encounter, seen: Encounter, time: number): Vec {
  const velocity = subtract(seen.balls[0].velocity, onTable.balls[0].velocity);
  return scale(velocity, time * secondsPerUnit(seen));
}

function useGround(frame: Frame, { x, y }: Vec): Mark {
  return useMemo(() => backgroundGrid(frame, vec(x, y)), [frame, x, y]);
}

type TableLayer = keyof typeof TABLE_LAYERS;

/** These draw a velocity after the collision from its ball's centre. */
const AFTER_CONTACT: readonly TableLayer[] = [
  'newNormalParts',
  'newNormalVectors',
  'sum',
  'outgoing',
  'speedsAfter',
];

interface TableProps extends TwoBallProps {
  layers: readonly TableLayer[];
  /** Shows the run from −1 up to `until`, at this `time`. Without it, the contact is shown close up. */
  run?: { time: number; until: number };
  /** The balls whose velocities the `handles` layer offers; both unless given. */
  draggable?: readonly (keyof Pair)[];
  /** For the `guess` layer, in degrees. */
  guessAngle?: number;
  /** How far the view is turned to lay the normal flat, in per cent. */
  turn?: number;
  /** How nearly the view moves with the centre of mass, in per cent. */
  ride?: number;
  /** The speed that the longest arrow stands for, in place of the lessons' common scale. */
  arrowSpeed?: number;
}

/** Balls that move together are at rest in their own frame, so the reason for no collision is the table's. */
function describe(
  encounter: Encounter,
  onTable: Encounter,
  showsOutcome: boolean,
  saysIfHit: boolean,
): string {
  const { balls, collision } = encounter;
  const { hit } = onTable;
  const [a, b, aAfter, bAfter] = [...balls, ...collision.after].map(
    ({ velocity }) => formatVelocity(velocity, encounter),
  );
  const angle = formatWithUnit(toDegrees(collision.normal), 'angle', encounter);
  return sentences(
    'Two balls are seen from above.',
    `At first, A moves at ${a} and B at ${b} m/s.`,
    (hit || !saysIfHit) && `The normal is at ${angle} to the x axis.`,
    (hit || saysIfHit) &&
      describeOutcome(
        onTable,
        showsOutcome &&
          `After the collision, A moves at ${aAfter} and B at ${bAfter} m/s.`,
      ),
  );
}

/** Two balls in the plane: their whole run, or their contact. */
export function Table(props: TableProps): ReactNode {
  const { size, encounter: live, settled, editor, layers, run } = props;
  const {
    outcomeHidden = false,
    draggable = ['a', 'b'],
    guessAngle = 0,
  } = props;
  const { ride } = useTween({ ride: props.ride ?? 0 }, [settled]);
  const [encounter, placement] = [
    seenAt(live, ride, outcomeHidden),
    seenAt(placementOf(live, settled), ride, outcomeHidden),
  ];
  const framed = useMemo(
    () => seenAt(settled, ride, outcomeHidden),
    [settled, ride, outcomeHidden],
  );
  const wide = run !== undefined;
  const { time = 0, until = 0 } = run ?? {};

  // Where nothing can be dragged, the arrows need no room to grow.
  const snug = !editor && settled.topSpeed > 0;
  const room = snug ? settled.topSpeed : sharedArrowSpeed(settled.topSpeed);
  const arrowScale =
    LONGEST_ARROW[wide ? 'wide' : 'close'] / (props.arrowSpeed ?? room);
  const turn = (toDegrees(settled.collision.normal) * (props.turn ?? 0)) / 100;
  const view = useTableView(wide ? framed : settled, {
    layers,
    size,
    arrowScale,
    until: run?.until,
    turn,
    fitsOutcome:
      !outcomeHidden || layers.some((name) => AFTER_CONTACT.includes(name)),
  });
  const at = placesAt(placement, time);
  const start = placesAt(placement, wide ? -1 : 0);
  const shown = useTween(
    {
      ...view,
      ax: at.a.x,
      ay: at.a.y,
      bx: at.b.x,
      by: at.b.y,
      startAx: start.a.x,
      startAy: start.a.y,
      startBx: start.b.x,
      startBy: start.b.y,
      arrowScale,
      unitLength:
        UNIT_LENGTH[layers.includes('normalLegs') ? 'resolved' : 'plain'],
    },
    [settled, until],
  );

  const frame = useFrame(shown, size);
  const scene: TableScene = {
    encounter,
    time,
    outcomeHidden,
    draggable,
    guessAngle,
    ride,
    wide,
    at: { a: vec(shown.ax, shown.ay), b: vec(shown.bx, shown.by) },
    start: {
      a: vec(shown.startAx, shown.startAy),
      b: vec(shown.startBx, shown.startBy),
    },
    arrowScale: shown.arrowScale,
    unitLength: shown.unitLength,
    frame,
    editor,
  };
  const drawn = useLayers(
    TABLE_LAYERS,
    ['balls', ...layers],
    scene,
    outcomeHidden,
  );
  const ground = useGround(frame, groundShift(live, encounter, time));
  // A close view does not show whether the balls collide, so a question can ask that.
  const saysIfHit = wide || !outcomeHidden;
  const marks = [
    ground,
    ...(saysIfHit && (wide || !encounter.hit)
      ? [caption(frame, momentCaption(live, time))]
      : []),
    ...drawn,
  ];
  const showsOutcome = wide
    ? until > 0 && !outcomeHidden
    : layers.includes('sum') || layers.includes('outgoing');
  const description = useMemo(
    () => describe(framed, settled, showsOutcome, saysIfHit),
    [framed, settled, showsOutcome, saysIfHit],
  );
  return <Plot {...{ frame, marks, description }} gesture={editor} />;
}

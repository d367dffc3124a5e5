import { useContext, useMemo, type ReactNode } from 'react';
import { inMovingFrame } from '../../../../physics/centreOfMass.ts';
import type { Encounter } from '../../../../physics/encounter.ts';
import { secondsPerUnit } from '../../../../physics/motion.ts';
import type { Pair } from '../../../../physics/normalRule.ts';
import {
  add,
  length,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { backgroundGrid } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { Plot } from '../../../plot/Plot.tsx';
import { SubjectContext } from '../../../plot/subject.ts';
import { useLayers } from '../../../plot/useLayers.ts';
import { useSteadyFrame } from '../../../plot/useSteadyFrame.ts';
import { useTween } from '../../../plot/useTween.ts';
import { frameOf } from '../../../plot/view.ts';
import { caption } from '../../commonMarks.ts';
import { SIDES, type Side } from '../../sides.ts';
import { momentCaption } from '../describe.ts';
import { placementOf } from '../placement.ts';
import { encounterLike, sized, type TwoBallProps } from '../twoBallProps.ts';
import { centreDots } from './bodies.ts';
import { closeUp } from './closeUp.ts';
import { describeTable } from './describeTable.ts';
import { DIRECTION_LAYERS, divideMarks } from './directions.ts';
import { TABLE_LAYERS, type TableLayer } from './layers.ts';
import { extentOfLayers, useStaging, type Cast } from './staging.ts';
import {
  NO_TRIALS,
  placesAt,
  type Places,
  type TableScene,
  type Trials,
} from './tableScene.ts';
import { wideRun } from './wideRun.ts';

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

/** The table's surface, which is drawn only to show that it moves. */
function groundMarks(
  { frame, ride, encounter, time }: TableScene,
  onTable: Encounter,
): Mark[] {
  if (ride === 0) return [];
  const grid = backgroundGrid(frame, groundShift(onTable, encounter, time));
  return [{ ...grid, opacity: Math.min(1, ride / 20) }];
}

/** Some layers are about one ball. The dot product is drawn for B, unless B is at rest. */
function sidesFor(
  layers: readonly TableLayer[],
  { balls }: Encounter,
): readonly Side[] {
  if (layers.includes('products'))
    return [SIDES[length(balls[1].velocity) > 0 ? 1 : 0]];
  return layers.includes('velocityOfA') && !layers.includes('componentsOfB')
    ? [SIDES[0]]
    : SIDES;
}

/** Places that follow a drag or the playback at once, and ease to any other change. */
function useEasedPlaces({ a, b }: Places, causes: readonly unknown[]): Places {
  const { ax, ay, bx, by } = useTween(
    { ax: a.x, ay: a.y, bx: b.x, by: b.y },
    causes,
  );
  return { a: vec(ax, ay), b: vec(bx, by) };
}

const BOTH = ['a', 'b'] as const;

/** These draw the whole velocities after the collision. */
const WITH_OUTCOME: readonly TableLayer[] = [
  'sum',
  'resultOfA',
  'legsAfter',
  'outgoing',
];

interface TableProps extends TwoBallProps {
  layers: readonly TableLayer[];
  /** Shows the run from −1 up to `until`, at this `time`. Without it, the contact is shown close up. */
  run?: { time: number; until: number };
  /** The balls whose velocities the `handles` layer offers; both unless given. */
  draggable?: readonly (keyof Pair)[];
  trials?: Trials;
  arrowSpeed?: number;
  /** How far the view is turned to lay the normal flat, in per cent. */
  turn?: number;
  /** How nearly the view moves with the centre of mass, in per cent. */
  ride?: number;
}

function StagedTable(props: TableProps): ReactNode {
  const { size, encounter: live, settled, editor, run } = props;
  const { outcomeHidden = false, trials = NO_TRIALS } = props;
  const { ride } = useTween({ ride: props.ride ?? 0 }, [settled]);
  const wide = run !== undefined;
  const { time = 0, until = 0 } = run ?? {};
  const turn = (toDegrees(settled.collision.normal) * (props.turn ?? 0)) / 100;
  // The lists may be new objects in every render.
  const [names, offered] = [
    props.layers.join(),
    (props.draggable ?? BOTH).join(),
  ];
  const { width, height } = size;

  const cast = useMemo((): Cast => {
    const layers = names.split(',') as TableLayer[];
    return {
      ...{ layers, outcomeHidden, ride, wide, editor },
      encounter: seenAt(settled, ride, outcomeHidden),
      sides: sidesFor(layers, settled),
      draggable: BOTH.filter((side) => offered.includes(side)),
      time: 0,
      trials: NO_TRIALS,
    };
  }, [names, offered, settled, outcomeHidden, ride, wide, editor]);
  const { topSpeed } = settled;
  const stager = useMemo(
    () =>
      wide
        ? wideRun({ width, height }, until, topSpeed)
        : closeUp({ width, height }, turn),
    [wide, width, height, until, topSpeed, turn],
  );
  const topic = `${names} ${wide} ${until} ${outcomeHidden} ${width} ${height}`;
  const { view, points, shift, ...staged } = useStaging(stager, cast, topic);

  const placement = seenAt(placementOf(live, settled), ride, outcomeHidden);
  const placed = (moment: number): Places => {
    const { a, b } = placesAt(placement, moment);
    return { a, b: add(b, shift) };
  };
  const target: TableScene = {
    ...cast,
    ...staged,
    ...{ time, trials },
    encounter: seenAt(live, ride, outcomeHidden),
    at: placed(time),
    start: placed(wide ? -1 : 0),
    frame: frameOf(view, size),
  };
  // A wide view places the balls afresh only after a drag, so until then it follows their handles.
  const inSight = (): Vec[] =>
    wide
      ? extentOfLayers(
          target,
          ['balls', 'handles', 'placeB'].filter((name) =>
            cast.layers.includes(name),
          ),
        )
      : stager.pointsOf(target);
  const causes = [settled, topic];
  const scene: TableScene = {
    ...target,
    ...useTween({ arrowScale: staged.arrowScale }, causes),
    at: useEasedPlaces(target.at, causes),
    start: useEasedPlaces(target.start, causes),
    frame: useSteadyFrame({
      ...{ size, settled },
      topic: `${topic} ${staged.arrowScale} ${ride}`,
      fitted: view,
      subject: points,
      inSight: live !== settled || outcomeHidden ? inSight() : undefined,
    }),
  };

  const { frame } = scene;
  const drawn = useLayers(
    TABLE_LAYERS,
    ['balls', ...props.layers],
    scene,
    outcomeHidden,
  );
  // A close view does not show whether the balls collide, so a question can ask that.
  const saysIfHit = wide || !outcomeHidden;
  const marks = [
    ...groundMarks(scene, live),
    ...divideMarks(scene),
    ...(saysIfHit && (wide || !live.hit)
      ? [caption(frame, momentCaption(live, time))]
      : []),
    ...drawn,
    ...centreDots(scene),
  ];
  const showsOutcome = wide
    ? until > 0 && !outcomeHidden
    : props.layers.some((name) => WITH_OUTCOME.includes(name));
  const description = useMemo(
    () => describeTable(cast.encounter, settled, showsOutcome, saysIfHit),
    [cast, settled, showsOutcome, saysIfHit],
  );
  return <Plot {...{ frame, marks, description }} gesture={editor} />;
}

/** Two balls in the plane: their whole run, or their contact. */
export function Table(props: TableProps): ReactNode {
  const declared = useContext(SubjectContext);
  // Close up, the balls and the two lines are only context unless a step says so.
  const subject =
    declared.length > 0 || props.run
      ? declared
      : props.layers.filter((name) => !(name in DIRECTION_LAYERS));
  return (
    <SubjectContext value={subject}>
      <StagedTable {...props} />
    </SubjectContext>
  );
}

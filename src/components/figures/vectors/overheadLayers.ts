import { formatQuantity, formatWithUnit } from '../../../formats/quantity.ts';
import {
  impulseOn,
  neverMeet,
  type Body,
  type Moment,
} from '../../../physics/planeEvent.ts';
import {
  add,
  along,
  length,
  ORIGIN,
  quarterTurn,
  scale,
  unit,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { awayFrom } from '../../plot/lines.ts';
import type { Mark } from '../../plot/marks.ts';
import { areaMark, prefixed } from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { LEFT } from '../commonMarks.ts';
import { arrowMarks } from '../diagramMarks.ts';
import {
  BODIES,
  componentMarks,
  directionMarks,
  type ShownEvent,
} from './vectorMarks.ts';

// The world's unit is the distance moved at 1 m/s in half of the playback.

interface OverheadScene {
  frame: Frame;
  event: ShownEvent;
  radius: number;
}

/** A velocity's arrow covers this much of its path, and leaves the far end for the ball. */
const ARROW = 0.7;

/** Where the arrow for a body's velocity starts, and the arrow itself. */
function arrowOf(
  { event, radius }: OverheadScene,
  body: Body,
  moment: Moment,
): [Vec, Vec] {
  const arrow = scale(body[moment], ARROW);
  const contactOffset = scale(body.contactOffset, radius);
  if (moment === 'before') return [along(contactOffset, arrow, -1), arrow];
  return [event.kind === 'stick' ? ORIGIN : contactOffset, arrow];
}

export function velocity(
  scene: OverheadScene,
  index: number,
  moment: Moment,
): Mark[] {
  const { frame, event } = scene;
  const body = event.bodies[index];
  if (!body || length(body[moment]) === 0) return [];
  const [from, arrow] = arrowOf(scene, body, moment);
  const to = add(from, arrow);
  const fromWall = event.kind === 'rebound' && moment === 'before';
  return prefixed(`${moment}-${index}`, [
    ...(fromWall
      ? directionMarks({ frame, event }, to, scale(arrow, -1), LEFT)
      : directionMarks({ frame, event }, from, arrow)),
    ...arrowMarks({
      id: 'arrow',
      term:
        event.kind === 'stick' && moment === 'after'
          ? 'trial'
          : BODIES[index]!.term,
      stroke: 'medium',
      from,
      to,
      side: awayFrom(
        quarterTurn(arrow),
        arrow.y < 0 && !fromWall ? vec(0.01, 1) : vec(0.01, -1),
      ),
      text:
        (event.kind === 'explode' ? `${BODIES[index]!.letter}: ` : '') +
        formatWithUnit(length(body[moment]), 'speed', event),
    }),
  ]);
}

/** A problem gives the outgoing velocities of all but its last body. */
export function layerOf(
  { kind, bodies }: ShownEvent,
  index: number,
): 'given' | 'found' {
  return kind === 'stick' || index === bodies.length - 1 ? 'found' : 'given';
}

function given(scene: OverheadScene): Mark[] {
  return scene.event.bodies.flatMap((_, index) =>
    layerOf(scene.event, index) === 'given'
      ? velocity(scene, index, 'after')
      : [],
  );
}

function found(scene: OverheadScene): Mark[] {
  if (neverMeet(scene.event)) return [];
  return velocity(scene, scene.event.bodies.length - 1, 'after');
}

/** Of A's velocity, before and after. */
function components(scene: OverheadScene): Mark[] {
  const [body] = scene.event.bodies;
  return (['before', 'after'] as const).flatMap((moment) => {
    const { x, y } = body[moment];
    const text = (value: number): string =>
      formatQuantity(value, 'speed', scene.event);
    return prefixed(
      moment,
      componentMarks(
        ...arrowOf(scene, body, moment),
        'trial',
        [text(x), text(y)],
        scene.radius * scene.frame.view.scaleX + 10,
      ),
    );
  });
}

function impulse({ event, radius, frame }: OverheadScene): Mark[] {
  const [body] = event.bodies;
  const from = scale(body.contactOffset, radius);
  const to = along(
    from,
    unit(impulseOn(body), ORIGIN),
    frame.height / 3.5 / frame.view.scaleX,
  );
  return arrowMarks({
    id: 'arrow',
    term: 'impulse',
    from,
    to,
    text: 'impulse',
  });
}

/** A road along each axis. */
function roads({ frame, radius }: OverheadScene): Mark[] {
  const { left, right, bottom, top } = frame.bounds;
  const kerb = 2.2 * radius;
  const corners = [
    vec(right, top),
    vec(left, top),
    vec(left, bottom),
    vec(right, bottom),
  ].map(({ x, y }) => {
    const corner = vec(Math.sign(x) * kerb, Math.sign(y) * kerb);
    const run = [vec(x, corner.y), corner, vec(corner.x, y)];
    return x * y > 0 ? run : run.toReversed();
  });
  return [
    areaMark('surface', 'none', 'wash', corners.flat()),
    { kind: 'path', id: 'kerbs', stroke: 'fine', opacity: 0.4, runs: corners },
  ];
}

export const OVERHEAD_LAYERS = { roads, components, given, found, impulse };

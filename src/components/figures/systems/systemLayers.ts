import { formatWithUnit } from '../../../formats/quantity.ts';
import { centreOfMassVelocity } from '../../../physics/normalRule.ts';
import { TRACK, type SystemState } from '../../../physics/systems/trackRun.ts';
import { vec } from '../../../physics/vec.ts';
import { zigzag } from '../../plot/lines.ts';
import type { Mark } from '../../plot/marks.ts';
import { areaMark, dotMark, lineMark } from '../../plot/shapes.ts';
import type { Frame } from '../../plot/view.ts';
import { DOWN, LEFT, RIGHT, UP } from '../commonMarks.ts';
import {
  arrowMarks,
  ballMarks,
  note,
  rectangle,
  surfaceMarks,
} from '../diagramMarks.ts';
import { SIDES } from '../sides.ts';
import type { ShownRun } from './systemProps.ts';

// The marks are in pixels, with the balls' centres at y = 0.

interface SystemScene {
  frame: Frame;
  run: ShownRun;
  now: SystemState;
  xOf: (position: number) => number;
  radius: number;
  /** Pixels for each m/s, and for each newton. */
  perSpeed: number;
  perNewton: number;
}

function boundary({
  frame,
  run: { members },
  now,
  xOf,
  radius,
}: SystemScene): Mark[] {
  const xs = SIDES.filter(({ side }) => members[side]).map(({ side }) =>
    xOf(now.position[side]),
  );
  if (xs.length === 0) return [];
  const { left, right, top } = frame.bounds;
  const pad = radius + 6;
  const corner = members.earth
    ? vec(left + 5, top - 5)
    : vec(Math.min(...xs) - pad, pad);
  const opposite = vec(
    members.earth ? right - 5 : Math.max(...xs) + pad,
    -corner.y,
  );
  const term = 'momentum';
  return [
    areaMark('box', 'fine', 'wash', rectangle(corner, opposite), term),
    note(
      'name',
      'system',
      corner,
      members.earth ? vec(1, -1) : vec(1, 1),
      term,
    ),
  ];
}

/** Each force on a member of the system is named by where it comes from. */
function forces({ run, now, xOf, radius, perNewton }: SystemScene): Mark[] {
  const { members } = run;
  return SIDES.flatMap(({ side }) => {
    const way = side === 'a' ? -1 : 1;
    const kindOf = (isInside: boolean): string =>
      members[side] ? (isInside ? 'internal' : 'external') : '';
    const both = [
      ['spring', way * now.between, kindOf(members.a && members.b), 0],
      [
        'outside',
        now.outside[side],
        kindOf(members.earth),
        run.friction ? 2 - radius : 0,
      ],
    ] as const;
    return both.flatMap(([source, force, text, y]) => {
      if (Math.abs(force) < 1e-9) return [];
      const from = vec(xOf(now.position[side]) + Math.sign(force) * radius, y);
      // Friction is far smaller than the force of a collision, and could not be seen to the same scale.
      const reach = y === 0 ? force * perNewton : Math.sign(force) * 20;
      const [arrow, name] = arrowMarks({
        id: `${source}-${side}`,
        term: 'impulse',
        from,
        to: vec(from.x + reach, y),
        text: y === 0 ? text : 'friction',
        side: DOWN,
        stroke: y === 0 ? 'bold' : 'thin',
        opacity: text ? undefined : 0.35,
      });
      return text
        ? [arrow, { ...name, gap: y === 0 ? radius + 7 : 10 }]
        : [arrow];
    });
  });
}

function velocities({
  frame,
  run,
  now,
  xOf,
  radius,
  perSpeed,
}: SystemScene): Mark[] {
  return SIDES.flatMap(({ side }) => {
    const from = vec(xOf(now.position[side]), radius + 10);
    const to = vec(from.x + now.velocity[side] * perSpeed, from.y);
    if (now.velocity[side] === 0) return [];
    const text = formatWithUnit(now.velocity[side], 'speed', run);
    const [arrow, name] = arrowMarks({
      id: side,
      term: side,
      from,
      to,
      text,
      side: UP,
    });
    // A low track has no room for the number above the arrow.
    return [
      arrow,
      frame.height < 100
        ? { ...name, at: [vec(from.x, -radius)], toward: DOWN }
        : name,
    ];
  });
}

function masses({ run, now, xOf, radius }: SystemScene): Mark[] {
  return SIDES.map(({ side }) =>
    note(
      side,
      formatWithUnit(run.mass[side], 'mass', run),
      vec(xOf(now.position[side]) + (side === 'a' ? -radius : radius), 0),
      side === 'a' ? LEFT : RIGHT,
      side,
    ),
  );
}

function centre({ run, now, xOf, radius }: SystemScene): Mark[] {
  // The same weighted average serves for positions.
  const x = xOf(centreOfMassVelocity(run.mass, now.position));
  const term = 'momentum';
  return [
    lineMark('stem', 'dashed', [vec(x, radius + 8), vec(x, -radius - 4)], term),
    dotMark('dot', vec(x, -radius), 5, term),
    note('name', 'centre of mass', vec(x, -radius - 5), DOWN, term),
  ];
}

export const SYSTEM_LAYERS = { boundary, forces, velocities, masses, centre };

export function bodies({ frame, run, now, xOf, radius }: SystemScene): Mark[] {
  const { left, right } = frame.bounds;
  const { a, b } = now.position;
  const spring = (id: string, root: number, stop: number): Mark =>
    lineMark(
      id,
      'fine',
      zigzag(
        vec(xOf(root), 0),
        vec(xOf(Math.max(stop, root - run.springLength)), 0),
        radius / 3,
        8,
      ),
      'impulse',
    );
  const [start, end] = [
    vec(left + 10, -radius),
    vec(run.hasWall ? xOf(TRACK.wall) : right - 10, -radius),
  ];
  return [
    ...(run.friction
      ? surfaceMarks('track', start, end)
      : [lineMark('track', 'guide', [start, end])]),
    ...(run.hasWall
      ? [
          ...surfaceMarks('wall', end, vec(end.x, radius + 12)),
          spring('buffer', TRACK.wall, b + TRACK.radius),
        ]
      : []),
    // The spring between hard balls is too short to draw.
    ...(run.springLength < 0.1
      ? []
      : [spring('spring', b - TRACK.radius, a + TRACK.radius)]),
    ...SIDES.flatMap(({ side, letter }) =>
      ballMarks(side, letter, vec(xOf(now.position[side]), 0), radius),
    ),
  ];
}

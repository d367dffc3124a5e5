import { TRACK } from '../../../physics/systems/trackRun.ts';
import { vec } from '../../../physics/vec.ts';
import { zigzag } from '../../plot/lines.ts';
import type { Mark } from '../../plot/marks.ts';
import { discMark, lineMark } from '../../plot/shapes.ts';
import { letterMark } from '../commonMarks.ts';
import { note, surfaceMarks } from '../diagramMarks.ts';
import { SIDES } from '../sides.ts';
import { thingMarks } from '../things/thing.ts';
import type { SystemScene } from './systemScene.ts';

/** The track, which is the Earth's surface where a wall or friction makes that matter. */
function ground({ frame, run, xOf, radius }: SystemScene): Mark[] {
  const { left, right } = frame.bounds;
  const start = vec(left + 10, -radius);
  const end = vec(run.hasWall ? xOf(TRACK.wall) : right - 10, -radius);
  if (!run.friction && !run.hasWall)
    return [lineMark('track', 'guide', [start, end])];
  const track = surfaceMarks('track', start, end);
  if (!run.hasWall) return track;
  const name = note(
    'name-wall',
    'wall, fixed to the Earth',
    vec(end.x, -radius - 8),
    vec(-1, -1),
  );
  return [
    ...track,
    ...surfaceMarks('wall', end, vec(end.x, radius + 12)),
    ...(frame.height > 120 ? [name] : []),
  ];
}

export function bodies(scene: SystemScene): Mark[] {
  const { run, now, xOf, radius, thing } = scene;
  const { a, b } = now.position;
  /** It is fixed at its root, and reaches as far towards its stop as it can. */
  const spring = (id: string, root: number, stop: number): Mark => {
    const reach = Math.min(run.springLength, Math.abs(stop - root));
    const end = vec(xOf(root + Math.sign(stop - root) * reach), 0);
    const coil = zigzag(vec(xOf(root), 0), end, radius / 4, 8);
    const plate = [-1, 1].map((side) => vec(end.x, (side * radius) / 3));
    return {
      kind: 'path',
      id,
      term: 'impulse',
      stroke: 'fine',
      runs: [coil, plate],
    };
  };
  const faces = [b - TRACK.radius, a + TRACK.radius] as const;
  const between = thing
    ? spring('spring', faces[1], faces[0])
    : spring('spring', ...faces);
  return [
    ...ground(scene),
    ...(run.hasWall ? [spring('buffer', TRACK.wall, b + TRACK.radius)] : []),
    // The spring between hard balls is too short to draw.
    ...(run.springLength < 0.1 ? [] : [between]),
    ...SIDES.flatMap(({ side, letter }) => {
      const at = vec(xOf(now.position[side]), 0);
      const id = `ball-${side}`;
      return [
        ...(thing && side === 'a'
          ? thingMarks(thing, { id, term: side, at, radius })
          : [discMark(id, at, radius, side)]),
        letterMark(`letter-${side}`, side, letter, at),
      ];
    }),
  ];
}

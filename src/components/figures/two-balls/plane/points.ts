import {
  formatVelocity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { wallOf } from '../../../../physics/ratioSweep.ts';
import {
  add,
  quarterTurn,
  subtract,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import { awayFrom } from '../../../plot/lines.ts';
import type { DotMark, Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { velocitiesFor } from '../velocitiesFor.ts';
import { onScreen } from './geometry.ts';
import {
  isCramped,
  showsAfter,
  needing,
  type PlaneScene,
} from './planeScene.ts';

export function namedPoint(
  scene: PlaneScene,
  point: {
    at: Vec;
    term: string;
    name: string;
    /** Filled, as after a collision, unless given. */
    shape?: DotMark['shape'];
    toward?: Vec;
  },
): Mark[] {
  const { at, term, name, shape = 'after' } = point;
  const { toward = at.x === 0 && at.y === 0 ? vec(1, 1) : at } = point;
  const isSmall = isCramped(scene.frame);
  return [
    {
      ...dotMark('dot', at, isSmall ? 6 : shape === 'trial' ? 7.5 : 8.5, term),
      shape,
    },
    labelMark('name', at, {
      term,
      toward,
      face:
        isSmall || shape === 'trial' || scene.layers.includes('approach')
          ? 'plain'
          : 'strong',
      text: name,
      note: isSmall ? undefined : formatVelocity(at, scene.encounter),
    }),
  ];
}

/** The middle of the wider of the two gaps between the line and the ellipse, outside a solution. */
function outsideOf({ encounter, frame }: PlaneScene, at: Vec): Vec {
  const { semiAxes, centre } = encounter.plane;
  const outward = onScreen(frame, subtract(at, centre));
  const normal = vec(at.x / semiAxes.x ** 2 || 0, at.y / semiAxes.y ** 2 || 0);
  const tangent = awayFrom(onScreen(frame, quarterTurn(normal)), outward);
  const pixel = add(frame.toScreen(at), add(outward, tangent));
  return subtract(frame.toWorld(pixel), at);
}

/** Dotted lines from a point's two readings on the axes to the point. */
export function drops({ x, y }: Vec): Mark[] {
  return [
    lineMark('drop-a', 'dotted', [vec(x, 0), vec(x, y)], 'a'),
    lineMark('drop-b', 'dotted', [vec(0, y), vec(x, y)], 'b'),
  ];
}

export function coincide({ encounter, frame }: PlaneScene): boolean {
  return (
    pixelsApart(frame, encounter.plane.before, encounter.plane.other) < 1e-6
  );
}

/** While the student places one of these, it has the only handle. */
const TRIED = ['guess', 'trialLine', 'trialSegment'];

export const before = needing(
  { holds: ({ encounter }) => [encounter.plane.before] },
  (scene: PlaneScene): Mark[] => {
    const { encounter, layers, editor } = scene;
    const at = encounter.plane.before;
    const shared = showsAfter(layers) && !encounter.hit;
    const named =
      (showsAfter(layers) || !scene.plainName) && !isCramped(scene.frame);
    const name = shared
      ? 'before and after'
      : named
        ? 'pre-collision'
        : 'before';
    const marks = namedPoint(scene, {
      at,
      term: 'before',
      name,
      shape: 'before',
      ...(showsAfter(layers) && { toward: outsideOf(scene, at) }),
    });
    const isTrying =
      layers.includes('trial') ||
      (scene.outcomeHidden && TRIED.some((name) => layers.includes(name)));
    if (isTrying || !editor) return marks;

    const moveTo = (parts: Vec): void =>
      editor.set(velocitiesFor(encounter.setup, parts, editor));
    return [
      ...marks,
      {
        ...editor.handle('vAx', at.x),
        id: 'handle',
        term: 'before',
        at,
        name: 'Velocities before',
        valueText: `${formatVelocity(at, encounter)} m/s`,
        onDrag: ({ x, y }) =>
          moveTo(vec(editor.snap('vAx', x), editor.snap('vBx', y))),
        onNudge: ({ x, y }) =>
          moveTo(
            vec(editor.nudge('vAx', at.x, x), editor.nudge('vBx', at.y, y)),
          ),
      },
    ];
  },
);

/** Among the named points of `limits`, a leader says which one a name belongs to. */
const CLEAR_OF_LIMITS = { toward: vec(-1, -0.12), gap: 48, leader: true };

export const after = needing(
  { holds: ({ encounter }) => [encounter.plane.other] },
  animated((scene: PlaneScene, progress): Mark[] => {
    const { hit, plane } = scene.encounter;
    if (coincide(scene)) return [];
    const reached = isCramped(scene.frame) ? 'after' : 'post-collision';
    const point = namedPoint(scene, {
      at: plane.other,
      term: 'after',
      name: hit ? reached : 'not reached',
      toward: outsideOf(scene, plane.other),
    });
    // At a limit the point has a name already, and a small plot has room for only one.
    const isNamed =
      isCramped(scene.frame) &&
      hit &&
      wallOf(scene.encounter) &&
      scene.layers.includes('exchange');
    const shown = point.filter(({ kind }) => kind === 'dot' || !isNamed);
    // Only a point that the balls reach is drawn as one after a collision.
    const marks = shown.map((mark): Mark => {
      if (mark.kind === 'dot' && !hit)
        return { ...mark, size: 3.5, shape: undefined };
      return mark.kind === 'label' && scene.layers.includes('limits')
        ? { ...mark, ...CLEAR_OF_LIMITS }
        : mark;
    });
    return traced(marks, phase(progress, 0, 1));
  }, 0.4),
);

/** Midway between the two solutions, where both balls move alike. */
export function midpoint(scene: PlaneScene): Mark[] {
  if (coincide(scene)) return [];
  const { centre } = scene.encounter.plane;
  return [
    dotMark('dot', centre, 4.5, 'diagonal'),
    labelMark('name', centre, {
      term: 'diagonal',
      toward: vec(1, 0),
      gap: 14,
      rank: 2,
      text: scene.layers.includes('now') ? 'spring shortest' : 'halfway',
      face: 'tick',
    }),
  ];
}

/** A's velocity after an elastic collision, as an arrow from B's axis, with the energy that it gives A. */
export function energyKept({ encounter, frame }: PlaneScene): Mark[] {
  if (!encounter.hit) return [];
  const { other } = encounter.plane;
  const tail = vec(0, other.y);
  const velocity = formatWithUnit(other.x, 'speed', encounter);
  const energy = formatWithUnit(encounter.after.energy.a, 'energy', encounter);
  return [
    arrowMark('distance', 'bold', tail, other, 'a'),
    // Behind the arrow's tail, it is clear of the momentum line.
    labelMark('name', tail, {
      term: 'a',
      toward: vec(
        other.x > 0 ? -1 : 1,
        isCramped(frame) ? -0.3 * Math.sign(other.y) : 0,
      ),
      gap: 7,
      rank: 0.7,
      ...(isCramped(frame)
        ? { face: 'tick', text: `A after: ${velocity}` }
        : { face: 'number', tex: "v_A'=", text: velocity }),
      note: `A keeps ${energy}`,
    }),
  ];
}

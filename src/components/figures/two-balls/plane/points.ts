import { formatVelocity } from '../../../../formats/quantity.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { dotMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { velocitiesFor } from '../velocitiesFor.ts';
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
    hollow?: boolean;
    toward?: Vec;
  },
): Mark[] {
  const { at, term, name, hollow } = point;
  const { toward = at.x === 0 && at.y === 0 ? vec(1, 1) : at } = point;
  const narrow = isCramped(scene.frame);
  return [
    { ...dotMark('dot', at, 7, term), hollow },
    labelMark('name', at, {
      term,
      toward,
      gap: 21,
      text: name,
      face: narrow ? 'plain' : 'strong',
      // Stretched axes no longer measure these numbers.
      note:
        narrow || scene.stretch > 0
          ? undefined
          : formatVelocity(at, scene.encounter),
    }),
  ];
}

/** Away from the other solution, and to the side of the line that joins them. */
function besideLine(at: Vec, other: Vec): Vec {
  return at.x < other.x ? vec(-1, -0.45) : vec(1, 0.45);
}

/** Dotted lines from a point to its two readings on the axes. */
export function drops({ x, y }: Vec): Mark[] {
  return [
    lineMark('drop-a', 'dotted', [vec(x, y), vec(x, 0)], 'a'),
    lineMark('drop-b', 'dotted', [vec(x, y), vec(0, y)], 'b'),
  ];
}

export function coincide({ encounter, frame }: PlaneScene): boolean {
  return (
    pixelsApart(frame, encounter.plane.before, encounter.plane.other) < 1e-6
  );
}

export const before = needing(
  { holds: ({ encounter }) => [encounter.plane.before] },
  (scene: PlaneScene): Mark[] => {
    const { encounter, layers, editor } = scene;
    const at = encounter.plane.before;
    const shared = showsAfter(layers) && !encounter.hit;
    const named = showsAfter(layers) && !isCramped(scene.frame);
    const name = shared
      ? 'before and after'
      : named
        ? 'pre-collision'
        : 'before';
    const marks = namedPoint(scene, {
      at,
      term: 'before',
      name,
      hollow: true,
      ...(named && { toward: besideLine(at, encounter.plane.other) }),
    });
    if (layers.includes('trial') || layers.includes('guess')) return marks;

    const point = [...(showsAfter(layers) ? [] : drops(at)), ...marks];
    if (!editor) return point;

    const moveTo = (parts: Vec): void =>
      editor.set(velocitiesFor(encounter.setup, parts, editor));
    return [
      ...point,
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

export const after = needing(
  { holds: ({ encounter }) => [encounter.plane.other] },
  (scene: PlaneScene): Mark[] => {
    const { hit, plane } = scene.encounter;
    if (coincide(scene)) return [];
    const reached = isCramped(scene.frame) ? 'after' : 'post-collision';
    const name = hit ? reached : 'not reached';
    // It is filled when the moving point arrives.
    const hollow = scene.layers.includes('now');
    const point = namedPoint(scene, {
      at: plane.other,
      term: 'after',
      name,
      hollow,
      ...(!isCramped(scene.frame) && {
        toward: besideLine(plane.other, plane.before),
      }),
    });
    const plain = !hit || hollow || scene.layers.includes('roots');
    return plain ? point : [...drops(plane.other), ...point];
  },
);

/** Midway between the two solutions, where both balls move alike. */
export function midpoint(scene: PlaneScene): Mark[] {
  if (coincide(scene)) return [];
  const { centre } = scene.encounter.plane;
  return [
    dotMark('dot', centre, 4, 'diagonal'),
    labelMark('name', centre, {
      term: 'diagonal',
      toward: vec(1, 0),
      gap: 14,
      rank: 2,
      text: 'halfway',
      face: 'tick',
    }),
  ];
}

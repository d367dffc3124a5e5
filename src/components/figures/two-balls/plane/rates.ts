import { formatWithUnit } from '../../../../formats/quantity.ts';
import { separationSpeed } from '../../../../physics/encounter.ts';
import { along, mix, vec, type Vec } from '../../../../physics/vec.ts';
import { pointOf } from '../../../../physics/velocityPlane.ts';
import { setSnapped } from '../../../plot/editor.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import { pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../commonMarks.ts';
import { DIAGONAL } from './curves.ts';
import { equalMark, pixelsAlong, wholeLine } from './geometry.ts';
import { isCramped, NARROW, needing, type PlaneScene } from './planeScene.ts';

// The speeds of approach and separation, each as the upright distance from a solution to the diagonal.

type Segment = [Vec, Vec];

function toDiagonal(point: Vec): Segment {
  return [point, vec(point.x, point.x)];
}

function approachOf({ encounter }: PlaneScene): Segment {
  return toDiagonal(encounter.plane.before);
}

function separationOf({ encounter }: PlaneScene): Segment {
  return toDiagonal(pointOf(encounter.after.velocity));
}

const NAMES = {
  before: { long: 'speed of approach', short: 'approach', toward: RIGHT },
  after: { long: 'speed of separation', short: 'separation', toward: LEFT },
  trial: { long: 'yours', short: 'yours', toward: RIGHT },
};

function segmentMarks(
  { encounter, frame, layers }: PlaneScene,
  term: keyof typeof NAMES,
  ends: Segment,
  speed: number,
): Mark[] {
  if (!encounter.hit) return [];
  const { long, short, toward } = NAMES[term];
  const isSmall = frame.width < NARROW || isCramped(frame);
  return [
    // Beside the line that it leads to, it is only a measure.
    lineMark(
      'segment',
      layers.includes('separationLine') ? 'thin' : 'bold',
      ends,
      term,
    ),
    labelMark(
      'name',
      pointsAlong(
        ends,
        term === 'trial' ? [1, 0.5] : [0.5, 0.7, 0.3, 0.85, 0.18],
      ),
      {
        term,
        toward,
        gap: 13,
        rank: 0.8,
        face: isSmall ? 'tick' : 'strong',
        text: isSmall ? short : long,
        note: formatWithUnit(speed, 'speed', encounter),
      },
    ),
  ];
}

export const approach = needing({ holds: approachOf }, (scene) =>
  segmentMarks(
    scene,
    'before',
    approachOf(scene),
    scene.encounter.collision.approachSpeed,
  ),
);

export const separation = needing({ holds: separationOf }, (scene) =>
  segmentMarks(
    scene,
    'after',
    separationOf(scene),
    separationSpeed(scene.encounter),
  ),
);

/** In an elastic collision, a copy of one segment slides across to cover the other, and both are marked as equal. */
export const equal = animated((scene: PlaneScene, progress): Mark[] => {
  const { encounter, frame } = scene;
  if (!encounter.hit || encounter.setup.restitution !== 1) return [];
  const [first, second] = [approachOf(scene), separationOf(scene)];
  const slid = phase(progress, 0, 0.8);
  const copy = [mix(first[0], second[1], slid), mix(first[1], second[0], slid)];
  const marks = [
    ...[first, second].map((ends, index) =>
      areaMark(
        `triangle-${index}`,
        'none',
        'wash',
        [...ends, encounter.plane.centre],
        'momentum',
      ),
    ),
    equalMark('before', frame, first, 'before'),
    equalMark('after', frame, second, 'after'),
  ];
  return [
    ...(progress < 1 ? [lineMark('copy', 'bold', copy, 'before')] : []),
    ...traced(marks, phase(progress, 0.8, 1)),
  ];
}, 1.6);

/** In a small plot, the middle of the line's name is so many pixels from the crossing. */
const BESIDE_CROSSING = [-68, 68];

/** All the points that separate as fast as the balls do. A segment of that length slides along the diagonal, and its top draws them. */
export const separationLine = needing(
  {
    spans: separationOf,
    // The line goes on past the crossing, so that the two are seen to cross.
    holds: (scene) => {
      const [crossing, foot] = separationOf(scene);
      return [along(crossing, vec(-0.35, 0.15), crossing.y - foot.y)];
    },
  },
  animated((scene: PlaneScene, progress): Mark[] => {
    const { encounter, frame } = scene;
    if (!encounter.hit) return [];
    const [through] = separationOf(scene);
    const term = 'after';
    const curve = wholeLine('curve', 'medium', frame, {
      through,
      direction: DIAGONAL,
      term,
    });
    const [ends] = curve.runs;
    const drawn = phase(progress, 0, 1);
    const pens = progress < 1 ? pointsAlong(ends, [drawn]) : [];
    const speed = formatWithUnit(
      separationSpeed(encounter),
      'speed',
      encounter,
    );
    const name = labelMark(
      'name',
      isCramped(frame)
        ? BESIDE_CROSSING.map((pixels) =>
            pixelsAlong(frame, through, DIAGONAL, pixels),
          )
        : pointsAlong(ends, [0.2, 0.45, 0.6, 0.33, 0.85]),
      {
        term,
        along: DIAGONAL,
        rank: 0.9,
        ...(isCramped(frame)
          ? { face: 'tick', text: 'same separation' }
          : { face: 'number', tex: "v_B'-v_A'=", text: speed }),
      },
    );
    return [
      ...traced([curve, name], drawn),
      ...pens.map((top) => lineMark('pen', 'bold', toDiagonal(top), term)),
    ];
  }, 1.8),
);

function trialEnd({ encounter, trialSeparation }: PlaneScene): Vec {
  return along(encounter.plane.other, DOWN, trialSeparation);
}

/** The upright track on which the student's end slides. It reaches past the diagonal. */
function railOf({ encounter }: PlaneScene): Vec[] {
  return pointsAlong(toDiagonal(encounter.plane.other), [0, 1.2]);
}

/** A segment down from the post-collision solution, whose length the student sets. It goes once it is in place. */
export const trialSegment = needing(
  { holds: (scene) => [...railOf(scene), trialEnd(scene)] },
  (scene): Mark[] => {
    const { encounter, editor, layers, trialSeparation } = scene;
    if (layers.includes('separation') || !encounter.hit) return [];
    const [start, end] = [encounter.plane.other, trialEnd(scene)];
    const term = 'trial';
    const marks = [
      lineMark('rail', 'dotted', railOf(scene)),
      ...segmentMarks(scene, term, [start, end], Math.abs(trialSeparation)),
      { ...dotMark('dot', end, 7, term), shape: 'trial' as const },
    ];
    if (!editor) return marks;
    return [
      ...marks,
      {
        ...editor.handle('trialSeparation', trialSeparation),
        id: 'handle',
        term,
        at: end,
        ways: [UP],
        onDrag: ({ y }) => setSnapped(editor, { trialSeparation: start.y - y }),
        onNudge: ({ x, y }) =>
          editor.set({
            trialSeparation: editor.nudge(
              'trialSeparation',
              trialSeparation,
              x - y,
            ),
          }),
      },
    ];
  },
);

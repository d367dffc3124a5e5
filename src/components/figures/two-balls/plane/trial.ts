import { cross } from 'd3-array';
import {
  formatVelocity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import { crossing, nearestObeying, obeys } from '../../../../physics/laws.ts';
import { vec, type Vec } from '../../../../physics/vec.ts';
import { roundValues } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { dotMark, labelMark, manyDiscs } from '../../../plot/shapes.ts';
import { pixelsApart } from '../../../plot/view.ts';
import { caption } from '../../commonMarks.ts';
import { FINDS_NEEDED, needing, type PlaneScene } from './planeScene.ts';
import { ellipseBox } from './planeView.ts';
import { drops, namedPoint } from './points.ts';

/** A trial this near a curve, in pixels, has found it. */
const SNAP_PIXELS = 6;

/** The point of the hunted curve that this one has come upon, if any. */
function caught(
  { encounter, frame, hunt }: PlaneScene,
  point: Vec,
): Vec | undefined {
  const near = hunt && nearestObeying(hunt.law, encounter.plane, point);
  return near && pixelsApart(frame, near, point) <= SNAP_PIXELS
    ? near
    : undefined;
}

function handle(scene: PlaneScene, name: string): Mark[] {
  const { trial: at, editor, hunt, encounter } = scene;
  if (!editor) return [];
  const moveTo = ({ x, y }: Vec): void =>
    editor.set({
      trialA: editor.withinRange('trialA', x),
      trialB: editor.withinRange('trialB', y),
    });
  return [
    {
      ...editor.handle('trialA', at.x),
      id: 'handle',
      term: 'trial',
      at,
      name,
      valueText: `${formatVelocity(at, scene.encounter)} m/s`,
      onDrag: ({ x, y }) => {
        const point = vec(editor.snap('trialA', x), editor.snap('trialB', y));
        moveTo(caught(scene, point) ?? point);
      },
      onNudge: ({ x, y }) => {
        const point = vec(
          editor.nudge('trialA', at.x, x),
          editor.nudge('trialB', at.y, y),
        );
        // A key stops on the hunted curve, which its steps would otherwise jump over.
        moveTo((hunt && crossing(hunt.law, encounter, at, point)) ?? point);
      },
    },
  ];
}

export const trial = needing(
  { holds: (scene) => [scene.trial] },
  (scene: PlaneScene): Mark[] => {
    const at = scene.trial;
    const { hunt, encounter } = scene;
    const term = hunt && obeys(hunt.law, encounter, at) ? hunt.law : 'trial';
    return [
      ...drops(at),
      ...namedPoint(scene, { at, term, name: 'trial', shape: 'trial' }),
      ...handle(scene, 'Trial velocities'),
    ];
  },
);

export const guess = needing(
  { holds: (scene) => [scene.trial] },
  (scene: PlaneScene): Mark[] => {
    const at = scene.trial;
    if (scene.outcomeHidden) {
      const point = namedPoint(scene, {
        at,
        term: 'trial',
        name: 'your guess',
        shape: 'trial',
      });
      return [...point, ...handle(scene, 'Your guess')];
    }
    // A right guess lies under the answer.
    if (pixelsApart(scene.frame, at, scene.encounter.plane.other) < SNAP_PIXELS)
      return [];
    return [
      { ...dotMark('dot', at, 6, 'trial'), shape: 'trial' },
      labelMark('was', at, {
        toward: vec(1, 0),

        rank: 2,
        text: 'your guess',
      }),
    ];
  },
);

/** In pixels: between two of the points to try, and from them to the edge. */
const FIELD = { spacing: 28, edge: 10 };

/** A lattice of the points among which a hunt goes on. */
export const field = needing(
  { spans: ({ encounter }) => ellipseBox(encounter) },
  ({ frame: { bounds, view } }): Mark[] => {
    const valuesIn = (low: number, high: number, scale: number): number[] =>
      roundValues(
        low + FIELD.edge / scale,
        high - FIELD.edge / scale,
        FIELD.spacing / scale,
      );
    const points = cross(
      valuesIn(bounds.left, bounds.right, view.scaleX),
      valuesIn(bounds.bottom, bounds.top, view.scaleY),
      vec,
    );
    const radius = 1.1 / view.scaleX;
    return manyDiscs(points, {
      id: 'points',
      radius,
      filled: true,
      opacity: 0.4,
    });
  },
);

export function finds({ encounter, hunt, frame }: PlaneScene): Mark[] {
  if (!hunt) return [];
  const { law: term, finds } = hunt;
  const target = formatWithUnit(encounter.before[term].total, term, encounter);
  const count = Math.min(finds.length, FINDS_NEEDED);
  return [
    { ...caption(frame, `${count} of ${FINDS_NEEDED} found`), term },
    { ...caption(frame, `with ${target}`, vec(0, 22)), id: 'target', term },
    ...finds.map((at, index): Mark => dotMark(`find-${index}`, at, 5, term)),
  ];
}

import { restitutionFor } from '../../../../physics/energyLoss.ts';
import { vec } from '../../../../physics/vec.ts';
import { pointOf, velocityPlane } from '../../../../physics/velocityPlane.ts';
import { setSnapped } from '../../../plot/editor.ts';
import type { Layer } from '../../../plot/layer.ts';
import { ellipseOutline } from '../../../plot/lines.ts';
import type { LabelMark, Mark } from '../../../plot/marks.ts';
import { areaMark, dotMark, labelMark } from '../../../plot/shapes.ts';
import { isCramped, NARROW, type PlaneScene } from './planeScene.ts';
import { namedPoint } from './points.ts';

/** The post-collision point at any restitution, which slides along the momentum line. */
export function landing(scene: PlaneScene): Mark[] {
  const { encounter, editor } = scene;
  if (!encounter.hit) return [];
  const { restitution } = encounter.setup;
  const at = pointOf(encounter.after.velocity);
  const { other, centre } = encounter.plane;
  const isSmall = isCramped(scene.frame);
  const named = (
    e: 0 | 1,
  ): Pick<LabelMark, 'rank' | 'tex' | 'text' | 'face'> =>
    isSmall
      ? { rank: 0.5, text: `e = ${e}`, face: 'tick' }
      : { rank: 3, tex: `e=${e}` };
  const ends: Mark[] = [
    dotMark('elastic', other, 3.5, 'after'),
    dotMark('stuck', centre, 3.5, 'after'),
    labelMark('elastic-name', other, {
      toward: vec(1, 1),
      gap: 9,
      ...named(1),
    }),
    labelMark('stuck-name', centre, {
      toward: vec(1, 0.1),
      gap: 14,
      ...named(0),
    }),
  ];
  const name = isSmall ? 'after' : 'post-collision';
  const point = namedPoint(scene, { at, term: 'after', name }).map(
    (mark): Mark =>
      // In a narrow plot, only a smaller name finds room beside its own point.
      mark.kind === 'label' && scene.frame.width < NARROW
        ? { ...mark, face: 'plain', toward: vec(-1, -1), gap: 12 }
        : mark,
  );
  const marks = [...ends, ...point];
  if (!editor?.has('restitution')) return marks;
  return [
    ...marks,
    {
      ...editor.handle('restitution', restitution),
      id: 'handle',
      term: 'after',
      at,
      ways: [encounter.plane.lineDirection],
      name: 'Coefficient of restitution, on the line',
      onDrag: (to) =>
        setSnapped(editor, { restitution: restitutionFor(encounter, to) }),
      onNudge: ({ x, y }) =>
        editor.set({
          restitution: editor.nudge('restitution', restitution, y - x),
        }),
    },
  ];
}

/** The ellipse of the energy that the balls are left with. */
export function afterEllipse({ encounter, frame }: PlaneScene): Mark[] {
  const { semiAxes } = velocityPlane(encounter.mass, encounter.after.velocity);
  const outline = ellipseOutline(semiAxes, frame.bounds);
  return [areaMark('curve', 'dashed', 'tint', outline, 'energy')];
}

export const LANDING_LAYERS = {
  afterEllipse,
  landing,
} satisfies Record<string, Layer<PlaneScene>>;

import { vec } from '../../../../physics/vec.ts';
import type { Mark } from '../../../plot/marks.ts';
import { areaMark, arrowMark, labelMark } from '../../../plot/shapes.ts';
import { LEFT } from '../../commonMarks.ts';
import { note, rectangle } from '../../diagramMarks.ts';
import { isLow, type TrackScene } from './trackScene.ts';
import { hasChanged } from './velocities.ts';

/** Which way is positive, in the top right corner. */
export function positive(scene: TrackScene): Mark[] {
  const { frame } = scene;
  // B’s former arrow needs that corner.
  if (isLow(frame) && hasChanged(scene)) return [];
  const [from, to] = [84, 44].map((inset) =>
    frame.toWorld(vec(frame.width - inset, 17)),
  );
  const text = frame.width > 480 ? 'positive direction' : 'positive';
  return [
    arrowMark('arrow', 'thin', from!, to!, 'trial'),
    { ...note('name', text, from!, LEFT, 'trial'), fixed: true, rank: 0 },
  ];
}

/** A box round both balls. */
export function boundary({ encounter, at, frame }: TrackScene): Mark[] {
  const [a, b] = encounter.balls;
  const pad = 5 / frame.view.scaleX;
  const top = Math.max(a.radius, b.radius) + pad;
  const corner = vec(at.a - a.radius - pad, -top);
  const opposite = vec(at.b + b.radius + pad, top);
  const term = 'momentum';
  return [
    areaMark('box', 'thin', 'wash', rectangle(corner, opposite), term),
    labelMark('name', [corner, opposite], {
      term,
      toward: vec(1, -1),
      text: 'system',
    }),
  ];
}

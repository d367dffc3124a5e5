import type { ReactNode } from 'react';
import { formatQuantity, formatWithUnit } from '../../../formats/quantity.ts';
import { impulseOn, totalMomentum } from '../../../physics/planeEvent.ts';
import {
  add,
  length,
  mix,
  ORIGIN,
  quarterTurn,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { setSnapped, type Editor } from '../../plot/editor.ts';
import { awayFrom } from '../../plot/lines.ts';
import type { Mark } from '../../plot/marks.ts';
import { Plot } from '../../plot/Plot.tsx';
import { useEasedFrame } from '../../plot/useFrame.ts';
import { useLayers } from '../../plot/useLayers.ts';
import { fitView, type Frame } from '../../plot/view.ts';
import { caption } from '../commonMarks.ts';
import { arrowMarks } from '../diagramMarks.ts';
import {
  axisMarks,
  BODIES,
  componentMarks,
  directionMarks,
  type ShownEvent,
  type VectorProps,
} from './vectorMarks.ts';

interface Side {
  name: string;
  term: string;
  from: Vec;
  arrow: Vec;
}

/** The two momenta that are added, each from the tip of the last, and the side that closes the triangle. */
function sidesOf({ kind, bodies }: ShownEvent): [Side, Side, Side] {
  const moment = kind === 'stick' || kind === 'rebound' ? 'before' : 'after';
  const [a, b, c] = bodies.map((body, index) => ({
    name: BODIES[index]!.letter + (kind === 'glance' ? ' after' : ''),
    term: BODIES[index]!.term as string,
    arrow: scale(body[moment], body.mass),
  }));
  const first = { ...a!, from: ORIGIN, ...(!b && { name: 'before' }) };
  const second = {
    ...(b ?? { name: 'impulse', term: 'impulse', arrow: impulseOn(bodies[0]) }),
    from: first.arrow,
  };
  const sum = {
    from: ORIGIN,
    arrow: totalMomentum(bodies, b ? 'before' : 'after'),
  };
  const total = b
    ? { name: 'total', term: 'momentum' }
    : { name: 'after', term: 'a' };
  return [
    first,
    second,
    c ? { ...c, from: add(second.from, second.arrow) } : { ...total, ...sum },
  ];
}

interface TriangleScene {
  frame: Frame;
  event: ShownEvent;
  sides: [Side, Side, Side];
  layers: readonly string[];
  editor?: Editor;
}

function sideMarks(
  { event, sides, layers }: TriangleScene,
  { name, term, from, arrow }: Side,
): Mark[] {
  const to = add(from, arrow);
  const [first, second] = sides;
  // A name stands outside the triangle that is drawn.
  const inside = layers.includes('second')
    ? scale(add(first.arrow, add(second.from, second.arrow)), 1 / 3)
    : vec(arrow.x, 0);
  return arrowMarks({
    id: 'arrow',
    term,
    from,
    to,
    side: awayFrom(quarterTurn(arrow), subtract(inside, mix(from, to, 0.5))),
    text: `${name}: ${formatQuantity(length(arrow), 'momentum', event)}`,
  });
}

function components({
  event,
  sides: [{ from, arrow, term }],
}: TriangleScene): Mark[] {
  const text = (value: number): string =>
    formatQuantity(value, 'momentum', event);
  return componentMarks(from, arrow, term, [text(arrow.x), text(arrow.y)]);
}

function handles({ event, sides, layers, editor }: TriangleScene): Mark[] {
  if (!editor) return [];
  const shown = event.bodies.slice(0, layers.includes('second') ? 2 : 1);
  return shown.map(({ mass }, index): Mark => {
    const { from, arrow, term } = sides[index]!;
    const { letter } = BODIES[index]!;
    const [speedName, headingName] = [`speedOf${letter}`, `heading${letter}`];
    const [speed, heading] = [length(arrow) / mass, toDegrees(arrow)];
    const handle = editor.handle(speedName, speed);
    return {
      ...handle,
      id: letter,
      term,
      name: `Momentum of ${letter}`,
      valueText: `${handle.valueText} at ${formatWithUnit(heading, 'angle', event)}`,
      at: add(from, arrow),
      tail: from,
      onDrag: (to) =>
        setSnapped(editor, {
          [speedName]: length(subtract(to, from)) / mass,
          [headingName]: toDegrees(subtract(to, from)),
        }),
      onNudge: ({ x, y }) =>
        editor.set(
          y === 0
            ? { [headingName]: editor.nudge(headingName, heading, -x) }
            : { [speedName]: editor.nudge(speedName, speed, y) },
        ),
    };
  });
}

export const TRIANGLE_LAYERS = {
  angle: (scene) => directionMarks(scene, ORIGIN, scene.sides[0].arrow),
  totalAngle: (scene) =>
    directionMarks(scene, scene.sides[2].from, scene.sides[2].arrow),
  components,

  apart: (scene) =>
    scene.layers.includes('second')
      ? []
      : sideMarks(scene, { ...scene.sides[1], from: ORIGIN }),
  first: (scene) => sideMarks(scene, scene.sides[0]),
  second: (scene) => sideMarks(scene, scene.sides[1]),
  third: (scene) => sideMarks(scene, scene.sides[2]),
  handles,
} satisfies Record<string, (scene: TriangleScene) => Mark[]>;

interface TriangleProps extends VectorProps {
  layers: readonly (keyof typeof TRIANGLE_LAYERS)[];
  editor?: Editor;
}

/** Momenta as arrows, added tip to tail. */
export function Triangle({
  size,
  event,
  settled,
  outcomeHidden,
  layers,
  editor,
}: TriangleProps): ReactNode {
  const [first, second, third] = sidesOf(settled);
  const shown = [
    first,
    ...(layers.includes('second')
      ? [second]
      : layers.includes('apart')
        ? [{ ...second, from: ORIGIN }]
        : []),
    ...(layers.includes('third') ? [third] : []),
  ];
  const points = [ORIGIN, ...shown.map(({ from, arrow }) => add(from, arrow))];
  const margin = vec(
    Math.min(80, size.width / 4),
    Math.max(38, size.height / 5.5),
  );
  const view = fitView(points, size, { margin });
  const frame = useEasedFrame(view, size, [settled, outcomeHidden]);
  const scene = { frame, event, layers, editor, sides: sidesOf(event) };
  const marks = [
    caption(frame, 'momentum (kg·m/s)'),
    ...axisMarks(frame, true),
    ...useLayers(TRIANGLE_LAYERS, layers, scene, outcomeHidden),
  ];
  const said = shown.map(({ name, arrow }) =>
    length(arrow) === 0
      ? `${name}, zero`
      : `${name}, ${formatWithUnit(length(arrow), 'momentum', settled)} in the direction ${formatWithUnit(toDegrees(arrow), 'angle', settled)}`,
  );
  return (
    <Plot
      {...{ frame, marks }}
      gesture={editor}
      description={`Arrows of momentum: ${said.join('; ')}.`}
    />
  );
}

import type { ReactNode } from 'react';
import { DOWN, RIGHT, UP } from '../../components/figures/commonMarks.ts';
import {
  note,
  pixelFrame,
  rectangle,
} from '../../components/figures/diagramMarks.ts';
import type { Mark } from '../../components/plot/marks.ts';
import { Plot } from '../../components/plot/Plot.tsx';
import {
  arrowMark,
  labelMark,
  lineMark,
} from '../../components/plot/shapes.ts';
import type { Size } from '../../components/plot/view.ts';
import type { SystemDiagram } from '../../formats/exercise.ts';
import { add, mix, subtract, vec, type Vec } from '../../physics/vec.ts';

/** In pixels. */
const HALF_HEIGHT = 18;
const PADDING = vec(9, 9);
const TERMS = ['a', 'b', 'trial'];

type Corners = [low: Vec, high: Vec];

/** The objects in a row, and then the ground under them. */
function boxesOf({ objects, ground }: SystemDiagram, size: Size): Corners[] {
  const pitch = Math.min(170, (size.width + 16) / objects.length - 2);
  const half = vec(Math.min(44, pitch / 2 - 23), HALF_HEIGHT);
  const y = ground ? 34 : 0;
  const row = objects.map((_, place): Corners => {
    const centre = vec((place - (objects.length - 1) / 2) * pitch, y);
    return [subtract(centre, half), add(centre, half)];
  });
  const reach = Math.max(100, row.at(-1)![1].x);
  const under: Corners = [
    vec(-reach, -54 - HALF_HEIGHT),
    vec(reach, -54 + HALF_HEIGHT),
  ];
  return ground ? [...row, under] : row;
}

/** Each pair of forces, as a line with a head at both ends. */
function forceMarks(
  { objects, forces }: SystemDiagram,
  boxes: Corners[],
): Mark[] {
  return forces.flatMap(({ from, to, external }): Mark[] => {
    const [own, other] = [boxes[from]!, boxes[to]!];
    const centre = mix(...own, 0.5);
    const down = to === objects.length;
    const ends: Corners = down
      ? [vec(centre.x, own[0].y), vec(centre.x, other[1].y)]
      : [vec(own[1].x, centre.y), vec(other[0].x, centre.y)];
    const [id, middle] = [`force-${from}-${to}`, mix(...ends, 0.5)];
    const term = external ? 'impulse' : undefined;
    const text = external ? 'external' : 'internal';
    return [
      ...ends.map((end, index): Mark =>
        arrowMark(`${id}-${index}`, 'thin', middle, end, term),
      ),
      down
        ? note(id, text, middle, RIGHT, term)
        : note(id, text, vec(middle.x, own[0].y - PADDING.y), DOWN, term),
    ];
  });
}

/** Named objects, with a dashed line round the system. The forces are the answer. */
export function SystemFigure(
  props: SystemDiagram & { revealed: boolean; size: Size },
): ReactNode {
  const { objects, ground, inside, revealed, size } = props;
  const names = ground ? [...objects, ground] : objects;
  const boxes = boxesOf(props, size);
  const corners = inside.flatMap((place) => boxes[place]!);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const low = subtract(vec(Math.min(...xs), Math.min(...ys)), PADDING);
  const high = add(vec(Math.max(...xs), Math.max(...ys)), PADDING);
  const marks: Mark[] = [
    lineMark('boundary', 'dashed', rectangle(low, high), 'momentum'),
    note(
      'system',
      'the system',
      vec((low.x + high.x) / 2, high.y),
      UP,
      'momentum',
    ),
    ...boxes.flatMap((box, place): Mark[] => {
      const term = place < objects.length ? TERMS[place] : undefined;
      return [
        {
          kind: 'path',
          id: `box-${place}`,
          term,
          stroke: 'thin',
          fill: 'wash',
          runs: [rectangle(...box)],
        },
        labelMark(`name-${place}`, mix(...box, 0.5), {
          term,
          rank: 0,
          fixed: true,
          face: 'tick',
          text: names[place],
        }),
      ];
    }),
    ...(revealed ? forceMarks(props, boxes) : []),
  ];
  const listed = (isInside: boolean): string =>
    names
      .filter((_, place) => inside.includes(place) === isInside)
      .join('; ') || 'nothing';
  return (
    <Plot
      frame={pixelFrame(size)}
      marks={marks}
      description={`Inside the system: ${listed(true)}. Outside it: ${listed(false)}.`}
    />
  );
}

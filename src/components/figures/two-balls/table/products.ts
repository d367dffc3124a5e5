import { formatQuantity } from '../../../../formats/quantity.ts';
import { velocityTex } from '../../../../formats/symbols.ts';
import {
  along,
  dot,
  length,
  mix,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { normalProducts } from '../../../../physics/working.ts';
import { animated, phase, traced } from '../../../plot/layer.ts';
import { pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import {
  equation,
  isCramped,
  namedArrow,
  pixels,
  rightAngle,
  shading,
  speedWords,
  type Words,
} from './diagram.ts';
import { tipOf, type BallDiagram } from './resolving.ts';
import { perBall, type TableScene } from './tableScene.ts';

/**
 * The dot product, drawn. A velocity is a step along x and a step along y.
 * Each is projected onto the normal, and the two projections lie end to end.
 */
function products(
  diagram: BallDiagram,
  progress: number,
  { outcomeHidden, settled }: TableScene,
): Mark[] {
  const { encounter, ball, from, arrowScale, frame } = diagram;
  const { normal, tangent, parts } = encounter.collision;
  const { velocity } = encounter.balls[ball.index];
  if (length(velocity) === 0) return [];
  const { side, letter } = ball;
  const tip = tipOf(diagram, velocity);
  const corner = vec(tip.x, from.y);
  const product = normalProducts(velocity, normal);
  const total = parts[ball.index].normalBefore;

  // The projections are stacked like a written sum, on the side that the velocity leaves free.
  const { x, y } = settled.balls[ball.index].velocity;
  const lean = dot(vec(x, y / 2), settled.collision.tangent);
  const free = scale(tangent, lean > 0 ? -1 : 1);
  const rowHeight = pixels(frame, isCramped(frame) ? 25 : 38);
  // A velocity along the normal would hide a projection that lay on it.
  const firstRow = settled.collision.parts[ball.index].tangent === 0 ? 1 : 0;
  const place = (speed: number, row: number): Vec =>
    along(
      along(from, normal, speed * arrowScale),
      free,
      (firstRow + row) * rowHeight,
    );
  const rowLabel = (ends: [Vec, Vec], words: Words): Mark =>
    labelMark('value', pointsAlong(ends, [0.5, 0.3, 0.7, 0.15]), {
      ...words,
      along: normal,
      toward: free,
      gap: 4,
      rank: 0.5,
    });

  const projection = (
    axis: keyof Vec,
    leg: [Vec, Vec],
    ends: [Vec, Vec],
    part: number,
  ): Mark[] => {
    const name = velocityTex({ ball: letter, component: axis });
    const tex = `${name}\\,n_${axis}`;
    const text = formatQuantity(product[axis], 'speed', encounter);
    const fallen = phase(part, 0.25, 0.85);
    const [start, end] = [
      mix(leg[0], ends[0], fallen),
      mix(leg[1], ends[1], fallen),
    ];
    const foot = along(from, normal, dot(subtract(leg[1], from), normal));
    const inside =
      axis === 'x'
        ? vec(0, velocity.y || dot(normal, vec(0, velocity.x * normal.x)))
        : vec(-velocity.x, 0);
    return prefixed(axis, [
      { ...shading([...leg, end, start], 'normal'), opacity: fallen },
      ...traced(
        namedArrow('leg', 'thin', leg, inside, {
          ...speedWords(name, velocity[axis], encounter, frame),
          term: 'normal',
          rank: 1.5,
        }),
        phase(part, 0, 0.25),
      ),
      lineMark('drop', 'dotted', [leg[1], end], 'normal'),
      ...traced(
        rightAngle('square', [leg[1], foot, from], frame, 'normal'),
        phase(part, 0.85, 1),
      ),
      {
        ...arrowMark('shadow', 'medium', start, end, 'normal'),
        opacity: phase(part, 0.2, 0.3),
      },
      rowLabel(ends, {
        ...(outcomeHidden
          ? { tex }
          : isCramped(frame)
            ? { text, face: 'number' }
            : equation(tex, text)),
        term: 'normal',
        drawn: part,
      }),
    ]);
  };

  const linear = (start: number): number =>
    Math.min(1, Math.max(0, (progress - start) / 0.4));
  const sum: [Vec, Vec] = [place(0, 2), place(total, 2)];
  const tex = velocityTex({ ball: letter, component: 'n' });
  const term = `normal ${side}`;
  return [
    ...projection(
      'x',
      [from, corner],
      [place(0, 0), place(product.x, 0)],
      linear(0),
    ),
    ...projection(
      'y',
      [corner, tip],
      [place(product.x, 1), place(total, 1)],
      linear(0.4),
    ),
    ...traced(
      [
        lineMark('tie', 'dotted', [from, sum[0]], side),
        lineMark('tip-tie', 'dotted', [place(total, 1), sum[1]], side),
        lineMark(
          'step',
          'dotted',
          [place(product.x, 0), place(product.x, 1)],
          side,
        ),
        arrowMark('sum', 'bold', ...sum, term),
        rowLabel(sum, {
          ...(outcomeHidden
            ? equation(tex, '?')
            : speedWords(tex, total, encounter, frame)),
          term,
        }),
      ],
      phase(progress, 0.8, 1),
    ),
  ];
}

export const PRODUCT_LAYERS = { products: animated(perBall(products), 4) };

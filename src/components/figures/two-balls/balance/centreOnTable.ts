import { formatWithUnit } from '../../../../formats/quantity.ts';
import { centreOfMass } from '../../../../physics/centreOfMass.ts';
import { totalsOf } from '../../../../physics/encounter.ts';
import { ballsAt } from '../../../../physics/motion.ts';
import { RUN_UP } from '../../../../physics/setup.ts';
import {
  along,
  length,
  ORIGIN,
  quarterTurn,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import type { Ball } from '../../../../physics/ball.ts';
import { animated } from '../../../plot/layer.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  arrowMark,
  discMark,
  dotMark,
  labelMark,
  lineMark,
  prefixed,
} from '../../../plot/shapes.ts';
import { centreOfMassMarks } from '../../commonMarks.ts';
import { SIDES } from '../../sides.ts';
import type { TableScene } from '../table/tableScene.ts';

/** The centre of mass, and its straight path. */
export function balancePoint({ encounter, time, ride }: TableScene): Mark[] {
  const [from, at, to] = [-1, time, 1].map((moment) =>
    centreOfMass(ballsAt(encounter, moment)),
  );
  if (!from || !at || !to) return [];
  const { tangent } = encounter.collision;
  return [
    { ...lineMark('path', 'thin', [from, to], 'momentum'), opacity: 0.5 },
    ...centreOfMassMarks(
      at,
      ride === 100 ? tangent : quarterTurn(subtract(from, to)),
    ),
  ];
}

const FLASHES = [-1, -0.5, 0, 0.5, 1];

/** The two balls with the line that joins them, and their balance point on it. */
function flash(balls: [Ball, Ball]): Mark[] {
  return [
    lineMark(
      'rod',
      'guide',
      balls.map(({ position }) => position),
      'momentum',
    ),
    ...SIDES.map(({ side, index }) =>
      dotMark(side, balls[index].position, 3.5, side),
    ),
    dotMark('centre', centreOfMass(balls), 4.5, 'momentum'),
  ];
}

/** The run at equal times, as in a photograph with several flashes. */
export const rods = animated(({ encounter }: TableScene, progress) => {
  const now = 2 * progress - 1;
  const past = FLASHES.filter((time) => time <= now).flatMap((time) =>
    prefixed(time, flash(ballsAt(encounter, time))),
  );
  if (progress === 1) return past;
  const balls = ballsAt(encounter, now);
  const outlines = SIDES.map(({ side, index }) => ({
    ...discMark(
      `outline-${side}`,
      balls[index].position,
      balls[index].radius,
      side,
    ),
    ghost: true,
  }));
  return [...past, ...outlines, ...flash(balls)];
}, 2.6);

function momentaOf(balls: [Ball, Ball]): Vec[] {
  const { momentumX, momentumY } = totalsOf(balls);
  return SIDES.map(({ side }) => vec(momentumX[side], momentumY[side]));
}

/** Each ball's momentum at this moment, with its size. */
export function momenta({ encounter, time, at }: TableScene): Mark[] {
  const largest = Math.max(...momentaOf(encounter.balls).map(length));
  if (!(largest > 0 && largest < Infinity)) return [];
  const now = momentaOf(ballsAt(encounter, time));
  return SIDES.flatMap(({ side, index }): Mark[] => {
    const momentum = now[index]!;
    const { radius } = encounter.balls[index];
    const from = along(at[side], unit(momentum, ORIGIN), 0.45 * radius);
    const to = along(from, momentum, (0.45 * RUN_UP) / largest);
    const outward = vec(0, at[side].y < (at.a.y + at.b.y) / 2 ? -1 : 1);
    return [
      arrowMark(side, 'bold', from, to, side),
      labelMark(
        `name-${side}`,
        [1, -1].map((way) => along(at[side], outward, way * radius)),
        {
          term: side,
          toward: outward,
          face: 'number',
          text: formatWithUnit(length(momentum), 'momentum', encounter),
          note: 'momentum',
        },
      ),
    ];
  });
}

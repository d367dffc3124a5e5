import { sum } from 'd3-array';
import {
  caption,
  reading,
  UP,
} from '../../../components/figures/commonMarks.ts';
import type { Mark } from '../../../components/plot/marks.ts';
import { labelMark } from '../../../components/plot/shapes.ts';
import type { Ball } from '../../../physics/ball.ts';
import {
  energyOf,
  momentumOf,
  totalMomentum,
} from '../../../physics/lab/manyBalls.ts';
import { along, length, unit, vec, type Vec } from '../../../physics/vec.ts';
import { formatSteady, symbolFor, termOf } from '../labReadings.ts';
import { arrowScale, isCrowd, isFeatured, type LabScene } from './labView.ts';

/**
 * Where a ball's arrow starts: on its rim or, since head-on arrows would run
 * through each other, in a lane above or below a track.
 */
export function tailOf(
  { scene, frame }: LabScene,
  ball: Ball,
  index: number,
  lane = 1,
): Vec {
  if (!scene.track)
    return along(ball.position, unit(ball.velocity), ball.radius);
  const side = index % 2 === 0 ? 1 : -1;
  return along(
    ball.position,
    UP,
    side * (ball.radius + (18 * lane) / frame.view.scaleY),
  );
}

export function tipOf(lab: LabScene, ball: Ball, index: number): Vec {
  return along(
    tailOf(lab, ball, index),
    ball.velocity,
    arrowScale(lab.scales.speed, lab),
  );
}

export function velocity(lab: LabScene): Mark[] {
  const stroke = isCrowd(lab.balls) ? 'thin' : 'bold';
  return lab.balls.map((ball, index) => ({
    kind: 'arrow',
    id: String(index),
    term: termOf(index),
    stroke,
    opacity: stroke === 'thin' && index > 1 ? 0.45 : undefined,
    from: tailOf(lab, ball, index),
    to: tipOf(lab, ball, index),
  }));
}

export function momentum(lab: LabScene): Mark[] {
  const reach = arrowScale(lab.scales.momentum, lab);
  return lab.balls.map((ball, index) => {
    const from = tailOf(lab, ball, index, 2);
    const to = along(from, momentumOf(ball), reach);
    return {
      kind: 'arrow',
      id: String(index),
      term: 'momentum',
      stroke: 'wide',
      opacity: 0.5,
      from,
      to,
    };
  });
}

export function values(lab: LabScene): Mark[] {
  const { balls, scales, frame } = lab;
  const total = totalMomentum(balls);
  const p = formatSteady(lab.scene.track ? total.x : total, 'momentum', scales);
  const energy = formatSteady(sum(balls, energyOf), 'energy', scales);
  const narrow = frame.width < 520;
  return [
    {
      ...caption(frame, narrow ? `p = ${p}` : `momentum ${p}`),
      term: 'momentum',
    },
    reading(frame, narrow ? `K = ${energy}` : `kinetic energy ${energy}`, {
      term: 'energy',
    }),
    ...balls.flatMap((ball, index): Mark[] => {
      if (ball.fixed || !isFeatured(lab, index)) return [];
      return [
        labelMark(`speed-${index}`, tipOf(lab, ball, index), {
          term: termOf(index),
          toward: lab.scene.track
            ? vec(0, index % 2 === 0 ? 1 : -1)
            : unit(ball.velocity),
          tex: `${symbolFor('{v}', index)}=`,
          face: 'number',
          text: formatSteady(
            lab.scene.track ? ball.velocity.x : length(ball.velocity),
            'speed',
            scales,
            lab.slowest,
          ),
        }),
      ];
    }),
  ];
}

import { sum } from 'd3-array';
import { ballName } from '../../formats/ballName.ts';
import { snap } from '../../formats/formatNumber.ts';
import type { Ball } from '../../physics/ball.ts';
import {
  energyOf,
  momentumOf,
  totalMomentum,
} from '../../physics/lab/crowd.ts';
import {
  along,
  length,
  scale,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../physics/vec.ts';
import {
  dragTo,
  setVelocity,
  stepFor,
  type Edit,
} from '../../store/lab/edits.ts';
import { measure, termOf } from '../../store/lab/labReadings.ts';
import { caption, reading, UP } from '../figures/commonMarks.ts';
import type { Mark } from '../plot/marks.ts';
import {
  arrowScale,
  isCrowd,
  isFeatured,
  roomFor,
  type LabScene,
} from './labView.ts';

/**
 * Where a ball's arrow starts: on its rim or, since head-on arrows would run
 * through each other, in a lane above or below a track.
 */
function tailOf(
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

function tipOf(scene: LabScene, ball: Ball, index: number): Vec {
  return along(
    tailOf(scene, ball, index),
    ball.velocity,
    arrowScale(scene.scales.speed, scene),
  );
}

export function velocity(scene: LabScene): Mark[] {
  const stroke = isCrowd(scene.balls) ? 'thin' : 'medium';
  return scene.balls.map((ball, index) => ({
    kind: 'arrow',
    id: String(index),
    term: termOf(index),
    stroke,
    opacity: stroke === 'thin' && index > 1 ? 0.45 : undefined,
    from: tailOf(scene, ball, index),
    to: tipOf(scene, ball, index),
  }));
}

export function momentum(scene: LabScene): Mark[] {
  const reach = arrowScale(scene.scales.momentum, scene);
  return scene.balls.map((ball, index) => {
    const from = tailOf(scene, ball, index, 2);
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

export function values(scene: LabScene): Mark[] {
  const { balls, scales, frame } = scene;
  const total = totalMomentum(balls);
  const narrow = frame.width < 520;
  return [
    {
      ...caption(
        frame,
        `${narrow ? 'p =' : 'momentum'} ${measure(scene.scene.track ? total.x : total, 'momentum', scales)}`,
      ),
      term: 'momentum',
    },
    reading(
      frame,
      `${narrow ? 'K =' : 'kinetic energy'} ${measure(sum(balls, energyOf), 'energy', scales)}`,
      { term: 'energy' },
    ),
    ...balls.flatMap((ball, index): Mark[] => {
      if (ball.fixed || !isFeatured(scene, index)) return [];
      return [
        {
          kind: 'label',
          id: `speed-${index}`,
          term: termOf(index),
          at: [tipOf(scene, ball, index)],
          toward: scene.scene.track
            ? vec(0, index % 2 === 0 ? 1 : -1)
            : unit(ball.velocity),
          gap: 18,
          face: 'number',
          text: measure(
            scene.scene.track ? ball.velocity.x : length(ball.velocity),
            'speed',
            scales,
          ),
        },
      ];
    }),
  ];
}

/** Pixels from a ball's centre, within which its two handles could not both be held. */
const CLEAR_OF_CENTRE = 38;

function snapped({ x, y }: Vec, step: number): Vec {
  return vec(snap(x, step), snap(y, step));
}

/** An arrow key leaves the other component exactly as it is. */
function nudged(value: Vec, steps: Vec, step: number): Vec {
  const moved = snapped(along(value, steps, step), step);
  return vec(steps.x ? moved.x : value.x, steps.y ? moved.y : value.y);
}

export function draggedTo(scene: LabScene, index: number, to: Vec): Edit {
  return dragTo(index, snapped(to, stepFor(scene.scales.length)));
}

export function handles(
  scene: LabScene,
  edit: (index: number, edit: Edit) => void,
): Mark[] {
  const { scales, frame } = scene;
  const { track } = scene.scene;
  const speedStep = stepFor(roomFor(scales.speed));
  const reach = arrowScale(scales.speed, scene);

  return scene.balls.flatMap((ball, index): Mark[] => {
    if (!isFeatured(scene, index)) return [];
    const { position, velocity, radius } = ball;
    const holding = (part: Vec, kind: 'length' | 'speed') =>
      ({
        kind: 'handle',
        term: termOf(index),
        value: part.x,
        range: [part.x - scales[kind], part.x + scales[kind]],
        valueText: measure(track ? part.x : part, kind, scales),
      }) as const;
    const place: Mark = {
      ...holding(position, 'length'),
      id: `place-${index}`,
      at: position,
      name: `Position of ${ballName(index)}`,
      onDrag: (to) => edit(index, draggedTo(scene, index, to)),
      onNudge: (steps) =>
        edit(
          index,
          dragTo(index, nudged(position, steps, stepFor(scales.length))),
        ),
    };
    if (ball.fixed) return [place];

    const tip = tipOf(scene, ball, index);
    const out = subtract(tip, position);
    const velocityFor = (to: Vec): Vec => {
      const way = subtract(to, position);
      if (track) return scale(way, 1 / reach);
      return scale(unit(way), Math.max(0, length(way) - radius) / reach);
    };
    const tail = tailOf(scene, ball, index);
    const rim = along(position, unit(subtract(tail, position)), radius);
    const at = along(
      position,
      unit(out),
      Math.max(length(out), CLEAR_OF_CENTRE / frame.view.scaleX),
    );
    return [
      // A handle with no arrow to it would look like another ball.
      {
        kind: 'path',
        id: `stem-${index}`,
        term: termOf(index),
        stroke: 'guide',
        runs: [[rim, tail, at]],
      },
      {
        kind: 'dot',
        id: `tail-${index}`,
        term: termOf(index),
        at,
        size: length(velocity) === 0 ? 2.5 : 0,
      },
      place,
      {
        ...holding(velocity, 'speed'),
        id: `velocity-${index}`,
        at,
        name: `Velocity of ${ballName(index)}`,
        onDrag: (to) =>
          edit(index, setVelocity(index, snapped(velocityFor(to), speedStep))),
        onNudge: (steps) =>
          edit(index, setVelocity(index, nudged(velocity, steps, speedStep))),
      },
    ];
  });
}

import { DOWN, UP } from '../../../components/figures/commonMarks.ts';
import { rectangle } from '../../../components/figures/diagramMarks.ts';
import {
  grid as gridLines,
  roundValues,
  zigzag,
} from '../../../components/plot/lines.ts';
import type { Mark } from '../../../components/plot/marks.ts';
import {
  discMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../components/plot/shapes.ts';
import { ballName } from '../../../formats/ballName.ts';
import { formatNumber } from '../../../formats/formatNumber.ts';
import { centreOf } from '../../../physics/lab/manyBalls.ts';
import { turnsBefore } from '../../../physics/lab/turns.ts';
import {
  add,
  along,
  subtract,
  unit,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { termOf } from '../labReadings.ts';
import { isFeatured, sampleAt, type LabScene } from './labView.ts';

/** In pixels: no ball is drawn smaller, and none smaller than `LEAST_LABELLED_RADIUS` holds its name. */
const LEAST_RADIUS = 2.5;
const LEAST_LABELLED_RADIUS = 11;

export function grid({ frame, origin, scene, scales }: LabScene): Mark[] {
  const spacing = 64 / frame.view.scaleX;
  const { left, right, bottom, top } = frame.bounds;
  const edge = 4 / frame.view.scaleX;
  const tick = (value: number, at: Vec, toward: Vec): Mark =>
    labelMark(`tick-${toward.x}-${value}`, at, {
      toward,
      gap: 0,
      pinned: true,
      rank: 9,
      face: 'tick',
      text: formatNumber(value, {
        figures: 6,
        decimals: 0,
        scale: scales.length,
      }),
    });
  const xs = roundValues(left - origin.x, right - origin.x, spacing);
  const ys = scene.track
    ? []
    : roundValues(bottom - origin.y, top - origin.y, spacing);
  const lines = gridLines(frame.bounds, vec(spacing, spacing), origin);
  return [
    {
      ...lines,
      runs: scene.track ? lines.runs.slice(0, xs.length) : lines.runs,
    },
    ...xs.map((x) => tick(x, vec(x + origin.x, bottom + edge), UP)),
    ...ys.map((y) => tick(y, vec(left + edge, y + origin.y), vec(1, 0))),
  ];
}

export function walls({
  scene: { box, track },
  origin,
  balls,
  frame,
}: LabScene): Mark[] {
  if (!track) {
    if (!box) return [];
    return [
      lineMark(
        'box',
        'thin',
        rectangle(origin, add(origin, vec(box.width, box.height))),
        'trial',
      ),
    ];
  }

  const y = balls[0]?.position.y ?? frame.view.centreY;
  const half =
    Math.max(0, ...balls.map(({ radius }) => radius)) + 20 / frame.view.scaleY;
  const ends = box
    ? [origin.x, origin.x + box.width]
    : [frame.bounds.left, frame.bounds.right];
  return [
    lineMark(
      'rail',
      'guide',
      ends.map((x) => vec(x, y)),
    ),
    {
      kind: 'path',
      id: 'box',
      term: 'trial',
      stroke: 'thin',
      runs: box ? ends.map((x) => [vec(x, y - half), vec(x, y + half)]) : [],
    },
  ];
}

export function balls(lab: LabScene): Mark[] {
  const pixel = 1 / lab.frame.view.scaleX;
  return lab.balls.flatMap(
    ({ position: at, radius: real, fixed }, index): Mark[] => {
      const radius = Math.max(real, LEAST_RADIUS * pixel);
      const plain = fixed || (index > 1 && !isFeatured(lab, index));
      const term = plain ? undefined : termOf(index);
      const body: Mark[] = [discMark(`ball-${index}`, at, radius, term)];
      if (fixed)
        body.push({
          kind: 'disc',
          id: `post-${index}`,
          at,
          radius: 0.78 * radius,
          ghost: true,
        });
      const name = {
        kind: 'label',
        id: `name-${index}`,
        term,
        text: ballName(index),
      } as const;
      if (radius >= LEAST_LABELLED_RADIUS * pixel * name.text.length ** 0.5) {
        const face = radius > 16 * pixel ? 'strong' : 'tick';
        return [...body, { ...name, at: [at], rank: 0, fixed: true, face }];
      }
      if (!isFeatured(lab, index)) return body;
      return [
        ...body,
        { ...name, at: [at], toward: vec(-1, 1), gap: radius / pixel + 3 },
      ];
    },
  );
}

/** A zigzag from A to B, until it is released. */
export function spring({ scene, cursor, balls, frame }: LabScene): Mark[] {
  const [a, b] = balls;
  if (!scene.springEnergy || cursor.passed > 0 || !a || !b) return [];
  const normal = unit(subtract(b.position, a.position));
  const from = along(a.position, normal, a.radius);
  const to = along(b.position, normal, -b.radius);
  const points = zigzag(from, to, 8 / frame.view.scaleX, 12);
  return [lineMark('coil', 'thin', points, 'energy')];
}

/** Seconds of playback that a trail lasts. */
const TRAIL_SECONDS = 6;
const MOST_TRAIL_POINTS = 2400;

export function trails(lab: LabScene): Mark[] {
  const { recording, cursor, rate, inCmFrame, balls, frame } = lab;
  const seconds = TRAIL_SECONDS * rate;
  const most = Math.min(300, MOST_TRAIL_POINTS / balls.length);
  const turns = turnsBefore(recording, cursor, cursor.time - seconds, most);
  const moments = turns.map((turn) => ({
    age: (cursor.time - turn.time) / seconds,
    balls: sampleAt(recording, turn, inCmFrame).balls,
  }));
  const depth = lab.scene.track
    ? (balls[0]?.position.y ?? 0) - frame.bounds.bottom
    : 0;
  const trailOf = (index: number): Vec[] =>
    moments.flatMap(({ age, balls }) =>
      balls[index] ? [along(balls[index].position, DOWN, age * depth)] : [],
    );
  return ['trial', 'b', 'a'].map((term) => ({
    kind: 'path',
    id: term,
    term,
    stroke: 'fine',
    opacity: term === 'trial' ? 0.3 : 0.8,
    runs: balls.flatMap(({ fixed }, index) =>
      termOf(index) === term && !fixed ? [trailOf(index)] : [],
    ),
  }));
}

export function centre({ balls, frame, scene }: LabScene): Mark[] {
  const at = centreOf(balls)?.position;
  if (!at) return [];
  return [
    dotMark('dot', at, 5.5, 'momentum'),
    labelMark('name', at, {
      term: 'momentum',
      toward: DOWN,
      leader: scene.track,
      gap:
        9 +
        (scene.track
          ? 44 +
            frame.view.scaleY * Math.max(...balls.map(({ radius }) => radius))
          : 0),
      rank: 2,
      face: 'tick',
      text: 'centre of mass',
    }),
  ];
}

/** The normal of the collision that is about to happen. */
export function contact({ recording, cursor, balls, frame }: LabScene): Mark[] {
  const hit = cursor.atContact ? recording.hit(cursor.passed) : undefined;
  const ball = hit && balls[hit.a];
  if (!hit || !ball) return [];
  const at = along(ball.position, hit.normal, ball.radius);
  const reach =
    2 * Math.max(ball.radius, (hit.b !== 'wall' && balls[hit.b]?.radius) || 0) +
    70 / frame.view.scaleX;
  const ends = (inset: number): Vec[] =>
    [1, -1].map((way) =>
      along(at, hit.normal, way * (reach - inset / frame.view.scaleX)),
    );
  return [
    lineMark('normal', 'guide', ends(0), 'normal'),
    labelMark('name', ends(28), {
      along: hit.normal,
      rank: 2,
      face: 'tick',
      text: 'normal',
    }),
    dotMark('point', at, 4, 'impulse'),
  ];
}

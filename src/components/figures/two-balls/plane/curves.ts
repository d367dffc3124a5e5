import { formatWithUnit } from '../../../../formats/quantity.ts';
import { wallOf } from '../../../../physics/ratioSweep.ts';
import {
  along,
  subtract,
  unit,
  fromDegrees,
  length,
  ORIGIN,
  quarterTurn,
  scale,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import {
  ellipseOutline,
  lineInSight,
  pointsAlong,
} from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import {
  areaMark,
  dotMark,
  labelMark,
  lineMark,
} from '../../../plot/shapes.ts';
import type { Frame } from '../../../plot/view.ts';
import { SIDES } from '../../sides.ts';
import { hasEllipse, NARROW, type PlaneScene } from './planeScene.ts';

export function line({ encounter, frame, showTotals }: PlaneScene): Mark[] {
  const { before, lineDirection } = encounter.plane;
  const ends = lineInSight(frame, before, lineDirection);
  const total = encounter.before.momentum.total;
  const spots = pointsAlong(ends, [0.9, 0.82, 0.1, 0.18, 0.7, 0.3, 0.5]);
  return [
    {
      kind: 'path',
      id: 'curve',
      term: 'momentum',
      // At a limit it lies along the ellipse, which must show through.
      stroke: wallOf(encounter) ? 'broken' : 'medium',
      runs: [ends],
      endless: true,
    },
    labelMark('name', spots, {
      term: 'momentum',
      toward: scale(quarterTurn(lineDirection), -1),
      rank: 2,
      text: frame.width < NARROW ? 'momentum' : 'momentum line',
      note: showTotals
        ? formatWithUnit(total, 'momentum', encounter)
        : undefined,
    }),
  ];
}

export function formerLine({ encounter, former, frame }: PlaneScene): Mark[] {
  const { before } = encounter.plane;
  const { lineDirection } = former.plane;
  const ends = lineInSight(frame, before, lineDirection);
  return [
    { ...lineMark('curve', 'dashed', ends, 'momentum'), endless: true },
    labelMark('name', pointsAlong(ends, [0.12, 0.2, 0.9]), {
      toward: quarterTurn(lineDirection),
      rank: 3,
      text: 'with the first masses',
      face: 'tick',
    }),
  ];
}

function inSight({ bounds }: Frame, { x, y }: Vec): boolean {
  return (
    x > bounds.left && x < bounds.right && y > bounds.bottom && y < bounds.top
  );
}

export function ellipse({ encounter, frame, showTotals }: PlaneScene): Mark[] {
  if (!hasEllipse(encounter)) return [];
  const outline = ellipseOutline(encounter.plane.semiAxes, frame.bounds);
  // The lower left is the quarter that the two solutions seldom visit.
  const spots = [0.62, 0.57, 0.68, 0.12, 0.06, 0.18, 0.38, 0.88, 0.44, 0.81]
    .flatMap((part) => outline[Math.floor(part * outline.length)] ?? [])
    .filter((spot) => inSight(frame, spot));
  const total = encounter.before.energy.total;
  return [
    areaMark('curve', 'medium', 'wash', outline, 'energy'),
    labelMark('name', spots, {
      term: 'energy',
      toward: vec(-1, -1),
      rank: 2,
      text: frame.width < NARROW ? 'energy' : 'energy ellipse',
      note: showTotals ? formatWithUnit(total, 'energy', encounter) : undefined,
    }),
  ];
}

/** Where the ellipse crosses the axes, with one ball at rest. */
export function crossings({ encounter, frame }: PlaneScene): Mark[] {
  const { x, y } = encounter.plane.semiAxes;
  const onAxis = { a: vec(x, 0), b: vec(0, y) };
  return SIDES.flatMap(({ side, letter }): Mark[] => {
    const at = onAxis[side];
    if (length(at) === 0 || !inSight(frame, at)) return [];
    return [
      lineMark(`reach-${side}`, 'medium', [ORIGIN, at], side),
      dotMark(side, at, 5, side),
      labelMark(`name-${side}`, pointsAlong([ORIGIN, at], [0.55, 0.4, 0.7]), {
        term: side,
        toward: quarterTurn(at),
        text: `all in ${letter}`,
        note: formatWithUnit(length(at), 'speed', encounter),
      }),
    ];
  });
}

const DIAGONAL = fromDegrees(45);

export function diagonal({ frame }: PlaneScene): Mark[] {
  const ends = lineInSight(frame, ORIGIN, DIAGONAL);
  return [
    { ...lineMark('line', 'dashed', ends, 'diagonal'), endless: true },
    labelMark('name', pointsAlong(ends, [0.92, 0.85, 0.08, 0.15]), {
      term: 'diagonal',
      toward: vec(1, -1),
      rank: 2,
      text: 'same velocity',
    }),
  ];
}

/** A name that starts so many pixels from the diagonal cannot be moved across it. */
const SIDE_NAME_DISTANCE = 62;

/** The two sides of the diagonal. */
export function sides({ frame }: PlaneScene): Mark[] {
  const { left, right, bottom, top } = frame.bounds;
  const far = Math.max(-left, right, -bottom, top);
  const half = [vec(-far, -far), vec(far, far), vec(far, -far)];
  const origin = frame.toScreen(ORIGIN);
  const upward = unit(subtract(frame.toScreen(DIAGONAL), origin));
  const aside = quarterTurn(upward);
  const name = (text: string, side: 1 | -1): Mark => {
    const spots = [1, 2, 0.5, 3, 0, -1]
      .map((step) => along(origin, upward, -side * step * 0.12 * frame.height))
      .flatMap((spot) =>
        [2.5, 1].map((depth) =>
          frame.toWorld(along(spot, aside, side * depth * SIDE_NAME_DISTANCE)),
        ),
      )
      .filter((spot) => inSight(frame, spot));
    return labelMark(text, spots, { rank: 2, text });
  };
  return [
    { ...areaMark('half', 'none', 'wash', half), endless: true },
    name('approaching', 1),
    name('separating', -1),
  ];
}

/** The two solutions are equally far from the origin, once the axes are stretched. */
export function radii({ encounter }: PlaneScene): Mark[] {
  const { before, other } = encounter.plane;
  return [lineMark('both', 'dotted', [before, ORIGIN, other], 'energy')];
}

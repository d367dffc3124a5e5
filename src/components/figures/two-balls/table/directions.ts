import {
  formatQuantity,
  formatWithUnit,
} from '../../../../formats/quantity.ts';
import type { Measure } from '../../../../formats/units.ts';
import {
  along,
  length,
  mix,
  rotate,
  scale,
  vec,
  type Vec,
} from '../../../../physics/vec.ts';
import { arcAbout, lineInSight, pointsAlong } from '../../../plot/lines.ts';
import type { Mark } from '../../../plot/marks.ts';
import { arrowMark, labelMark, lineMark } from '../../../plot/shapes.ts';
import { contactPoint, type TableScene } from './tableScene.ts';

type Direction = 'normal' | 'tangent';

/** The x and y components of an arrow, as the two legs of a triangle. */
function legs(
  scene: TableScene,
  [from, to]: [Vec, Vec],
  value: Vec,
  measure: Measure,
  term: Direction,
): Mark[] {
  // The tangent's legs go up first: the normal's triangle, turned.
  const corner = term === 'normal' ? vec(to.x, from.y) : vec(from.x, to.y);
  const [acrossFrom, upFrom] = term === 'normal' ? [from, to] : [to, from];
  const outward = term === 'normal' ? 1 : -1;
  // Where both legs have room, a number keeps to its leg, even across a faint line.
  const roomy =
    Math.min(Math.abs(value.x), Math.abs(value.y)) > 0.45 * length(value);
  const label = (axis: 'x' | 'y', at: Vec, toward: Vec): Mark =>
    labelMark(`${term}-${axis}`, at, {
      term,
      toward: scale(toward, outward),
      gap: 4,
      ...(roomy && { fixed: true, rank: 0 }),
      text: formatQuantity(value[axis], measure, scene.encounter),
      face: 'number',
    });
  return [
    lineMark(`${term}-legs`, 'dotted', [from, corner, to], term),
    label('x', mix(acrossFrom, corner, 0.5), vec(0, value.y < 0 ? 1 : -1)),
    label('y', mix(upFrom, corner, 0.5), vec(value.x < 0 ? -1 : 1, 0)),
  ];
}

export function between(scene: TableScene, presence: number): Mark[] {
  const { encounter, at } = scene;
  const { between, distance, tangent, normal } = encounter.collision;
  const to = mix(at.a, at.b, presence);
  return [
    ...legs(scene, [at.a, at.b], between, 'length', 'normal'),
    arrowMark('arrow', 'bold', at.a, to, 'normal'),
    labelMark('name', pointsAlong([at.a, at.b], [0.25, 0.75, 0.5]), {
      term: 'normal',
      toward: scale(tangent, normal.x * normal.y < 0 ? -1 : 1),
      tex: '\\vec d',
      note: formatWithUnit(distance, 'length', encounter),
    }),
  ];
}

function line(
  scene: TableScene,
  name: Direction,
  way: Vec,
  text: string = name,
): Mark[] {
  const ends = lineInSight(scene.frame, contactPoint(scene.encounter), way);
  return [
    {
      ...lineMark('line', name === 'normal' ? 'guide' : 'dashed', ends, name),
      opacity: 0.8,
    },
    labelMark('line-name', pointsAlong(ends, [0.07, 0.14, 0.93, 0.86, 0.22]), {
      toward: rotate(way, -90),
      rank: 3,
      text,
    }),
  ];
}

function unitArrow(scene: TableScene, name: Direction, way: Vec): Mark[] {
  const from = contactPoint(scene.encounter);
  const to = along(from, way, scene.unitLength);
  const aside = rotate(way, name === 'normal' ? -60 : -40);
  return [
    arrowMark('unit', 'medium', from, to, name),
    labelMark('unit-name', to, {
      term: name,
      toward: aside,
      rank: 2,
      tex: name === 'normal' ? '\\hat n' : '\\hat t',
    }),
  ];
}

export function normalLine(scene: TableScene): Mark[] {
  return line(scene, 'normal', scene.encounter.collision.normal);
}

export function tangentLine(scene: TableScene): Mark[] {
  return line(scene, 'tangent', scene.encounter.collision.tangent);
}

/** The normal, before it has that name. */
export function centres(scene: TableScene): Mark[] {
  return line(
    scene,
    'normal',
    scene.encounter.collision.normal,
    'line of centres',
  );
}

export function normal(scene: TableScene): Mark[] {
  const way = scene.encounter.collision.normal;
  return [...line(scene, 'normal', way), ...unitArrow(scene, 'normal', way)];
}

/** It swings out of the normal, through its quarter turn. */
export function tangent(scene: TableScene, presence: number): Mark[] {
  const way = rotate(scene.encounter.collision.normal, 90 * presence);
  return [...line(scene, 'tangent', way), ...unitArrow(scene, 'tangent', way)];
}

function unitLegs(scene: TableScene, name: Direction): Mark[] {
  const from = contactPoint(scene.encounter);
  const way = scene.encounter.collision[name];
  const to = along(from, way, scene.unitLength);
  return legs(scene, [from, to], way, 'plain', name);
}

/** The unit normal's components, inside a circle of radius one. */
export function normalLegs(scene: TableScene): Mark[] {
  const centre = contactPoint(scene.encounter);
  const ring = arcAbout(centre, scene.unitLength);
  return [
    { ...lineMark('circle', 'guide', ring), opacity: 0.5 },
    ...unitLegs(scene, 'normal'),
  ];
}

export function tangentLegs(scene: TableScene): Mark[] {
  return unitLegs(scene, 'tangent');
}

/** The two forces, equal and opposite along the normal. */
export function push(
  { encounter, unitLength }: TableScene,
  presence: number,
): Mark[] {
  if (!encounter.hit) return [];
  const from = contactPoint(encounter);
  const { normal, tangent } = encounter.collision;
  return [-1, 1].flatMap((sign): Mark[] => {
    const to = along(from, normal, sign * 1.7 * unitLength * presence);
    return [
      arrowMark(`arrow${sign}`, 'bold', from, to, 'impulse'),
      labelMark(`name${sign}`, to, {
        term: 'impulse',
        toward: scale(tangent, -sign),
        gap: 10,
        text: `force on ${sign < 0 ? 'A' : 'B'}`,
      }),
    ];
  });
}

import type { Measure } from '../../../formats/units.ts';
import type { Name } from '../../../physics/solve/algebra/expression.ts';
import {
  bounces,
  isLone,
  suffixOf,
  velocityName,
  type Body,
  type When,
} from '../../../physics/solve/situation.ts';
import { extrasOn, type Extra } from './extras.ts';
import { isWeight } from './readField.ts';
import { eventOf, shapeOf, type Form, type Sheet } from './sheet.ts';

export interface Field {
  /** In a link. Links are kept for ever, so it never changes. */
  key: string;
  /** The solver's name for the quantity. */
  name: Name;
  heading: string;
  /** Its whole name, for a screen reader and for messages. */
  label: string;
  measure: Measure;
  /** A blank here is not a question. */
  optional?: boolean;
}

export interface FieldRow {
  /** Whose fields they are. */
  body?: Body | 'all';
  fields: Field[];
}

export interface FieldGroup {
  legend: string;
  rows: FieldRow[];
  extra?: Extra;
}

export type Part = 'size' | 'angle' | 'x' | 'y';

/** The keys of one velocity: as a speed with a direction, or as components. */
export function velocityKeys(body: Body, when: When): Record<Part, string> {
  const end = suffixOf(when);
  return {
    size: `v${body}${end}`,
    angle: `d${body}${end}`,
    x: `v${body}x${end}`,
    y: `v${body}y${end}`,
  };
}

const PARTS: Record<Form, [Part, string][]> = {
  line: [['size', 'Velocity']],
  polar: [
    ['size', 'Speed'],
    ['angle', 'Direction'],
  ],
  components: [
    ['x', 'x velocity'],
    ['y', 'y velocity'],
  ],
};

/** Whether A drops onto something fixed, and so moves straight down. */
export function isDropped(sheet: Sheet): boolean {
  return isLone(shapeOf(sheet)) && sheet.extras.includes('fall');
}

function velocityFields(sheet: Sheet, body: Body, when: When): Field[] {
  const vector = velocityName(shapeOf(sheet), body, when);
  const owner = /[abc]/.test(vector)
    ? ` of ${body.toUpperCase()}`
    : ' together';
  const isDown = vector === 'va' && isDropped(sheet);
  const parts =
    isDown && sheet.form !== 'line'
      ? PARTS.polar.slice(0, 1)
      : PARTS[sheet.form];
  return parts.map(([part, heading]) => ({
    key: velocityKeys(body, when)[part],
    name: `${vector}.${sheet.form === 'line' ? 'x' : part}`,
    heading,
    label: `${heading}${owner}${when === 'after' ? ' after' : ''}`,
    measure: part === 'angle' ? 'angle' : 'speed',
  }));
}

function plainField(key: string, label: string, measure: Measure): Field {
  return { key, name: key, heading: label, label, measure };
}

function before(sheet: Sheet): FieldRow[] {
  const { bodies, burst } = shapeOf(sheet);
  const rows = bodies.map((body) => {
    const mass = plainField(
      `m${body}`,
      `Mass of ${body.toUpperCase()}`,
      'mass',
    );
    const isWall = sheet.cast === 'wall' && body === 'b';
    return {
      body,
      fields: [
        ...(isWall ? [] : [{ ...mass, heading: 'Mass' }]),
        ...(burst ? [] : velocityFields(sheet, body, 'before')),
      ],
    };
  });
  return burst
    ? [...rows, { body: 'all', fields: velocityFields(sheet, 'a', 'before') }]
    : rows;
}

function after(sheet: Sheet): FieldRow[] {
  const { bodies, stick, wall } = shapeOf(sheet);
  return (stick || wall ? (['a'] as const) : bodies).map((body) => ({
    body: stick && !wall ? 'all' : body,
    fields: velocityFields(sheet, body, 'after'),
  }));
}

function collision(sheet: Sheet): Field[] {
  const shape = shapeOf(sheet);
  const hasNormal = shape.inPlane && bounces(shape) && !shape.rail;
  const normal = {
    ...plainField('n', 'Direction of the normal', 'angle'),
    name: 'n.angle',
    heading: 'Normal from A to B, if given',
    optional: true,
  };
  return [
    ...(eventOf(sheet) === 'restitution'
      ? [plainField('e', 'Coefficient of restitution', 'plain')]
      : []),
    ...(hasNormal ? [normal] : []),
  ];
}

function extraGroup(sheet: Sheet, extra: Extra): FieldGroup {
  const shape = shapeOf(sheet);
  const { inPlane, stick, burst } = shape;
  const idle = [
    ...(isLone(shape) ? ['kb', 'kb2', 'pb', 'pb2'] : []),
    stick && 'separation',
    burst && 'approach',
  ];
  const fields = extra.fields
    .filter(([key]) => !idle.includes(key))
    .map(([key, label, measure]) => ({
      ...plainField(key, label, measure),
      name: measure === 'momentum' ? `${key}.${inPlane ? 'size' : 'x'}` : key,
      optional: extra.optional || extra.id === 'graph',
    }));
  const rows =
    fields.length === 4 ? [fields.slice(0, 2), fields.slice(2)] : [fields];
  return {
    legend: extra.title,
    extra,
    rows: rows.map((fields) => ({ fields })),
  };
}

/** The fields that this sheet shows, in their order. */
export function groupsOf(sheet: Sheet): FieldGroup[] {
  const extras = extrasOn(sheet);
  const start = before(sheet);
  const needsGravity =
    extras.some(({ usesGravity }) => usesGravity) ||
    start
      .flatMap(({ fields }) => fields)
      .some(
        ({ key, measure }) => measure === 'mass' && isWeight(sheet.texts[key]),
      );
  const gravity = needsGravity
    ? [
        {
          ...plainField('g', 'Acceleration of free fall', 'acceleration'),
          optional: true,
        },
      ]
    : [];
  return [
    { legend: 'Before', rows: start },
    { legend: 'Collision', rows: [{ fields: collision(sheet) }] },
    { legend: 'After', rows: after(sheet) },
    ...extras.map((extra) => extraGroup(sheet, extra)),
    { legend: 'Gravity', rows: [{ fields: gravity }] },
  ].filter((group) => 'extra' in group || group.rows[0]!.fields.length > 0);
}

export function fieldsOf(sheet: Sheet): Field[] {
  return groupsOf(sheet).flatMap(({ rows }) =>
    rows.flatMap(({ fields }) => fields),
  );
}

import type { Measure } from '../../../formats/units.ts';
import { isLone, type Shape } from '../../../physics/solve/situation.ts';
import { shapeOf, type Sheet } from './sheet.ts';

/** A part that a problem may have, besides its masses and velocities. */
export interface Extra {
  id: string;
  title: string;
  /** Each one's key, its label and what it measures. */
  fields: readonly (readonly [string, string, Measure])[];
  hint?: string;
  /** It brings the time and the force with it. */
  needsContact?: boolean;
  usesGravity?: boolean;
  /** A blank here is not a question, since every answer lists these. */
  optional?: boolean;
  suits?: (shape: Shape) => boolean;
}

const leaveApart = (shape: Shape): boolean => !isLone(shape) && !shape.stick;

const STRUCK =
  'This is for B, or the bodies that have stuck, or a single body.';

export const EXTRAS: readonly Extra[] = [
  {
    id: 'contact',
    title: 'A force, a time or an impulse',
    fields: [
      ['t', 'Contact time', 'time'],
      ['f', 'Mean force', 'force'],
      ['j', 'Impulse', 'momentum'],
    ],
    hint: 'The force and the impulse act on A, and have a sign.',
  },
  {
    id: 'distance',
    title: 'A stopping distance',
    fields: [['d', 'Distance that A moves during the contact', 'length']],
    needsContact: true,
    suits: ({ inPlane }) => !inPlane,
  },
  {
    id: 'graph',
    title: 'A force–time graph',
    fields: [
      ['ts', 'Times', 'time'],
      ['fs', 'Forces', 'force'],
    ],
    hint: 'List the corners of the graph, such as 0; 2; 5 ms and 0; 40; 0 N.',
    needsContact: true,
  },
  {
    id: 'fall',
    title: 'A falls or swings down first',
    fields: [['ha', 'Height of the fall', 'length']],
    hint: 'Leave A’s velocity before blank: the height gives it.',
    usesGravity: true,
  },
  {
    id: 'rise',
    title: 'A, or the stuck pair, then rises',
    fields: [['h2', 'Height of the rise', 'length']],
    usesGravity: true,
  },
  {
    id: 'rise-b',
    title: 'B then rises',
    fields: [['hb2', 'Height that B rises', 'length']],
    usesGravity: true,
    suits: leaveApart,
  },
  {
    id: 'pendulum',
    title: 'A swing through an angle',
    fields: [
      ['l', 'Length of the string', 'length'],
      ['swing', 'Angle of the swing', 'angle'],
    ],
    hint: STRUCK,
    usesGravity: true,
  },
  {
    id: 'slide',
    title: 'A slide to rest',
    fields: [
      ['slide', 'Sliding distance', 'length'],
      ['mu', 'Coefficient of friction', 'plain'],
      ['friction', 'Friction force', 'force'],
    ],
    hint: STRUCK,
    usesGravity: true,
  },
  {
    id: 'spring',
    title: 'A spring is then compressed',
    fields: [
      ['k', 'Spring constant', 'stiffness'],
      ['x', 'Compression', 'length'],
    ],
    hint: STRUCK,
  },
  {
    id: 'coast',
    title: 'Distances moved afterwards',
    fields: [
      ['sa', 'Distance of A', 'length'],
      ['sb', 'Distance of B', 'length'],
      ['t2', 'Time taken', 'time'],
    ],
    suits: leaveApart,
  },
  {
    id: 'released',
    title: 'Energy is released',
    fields: [['released', 'Energy released', 'energy']],
  },
  {
    id: 'lost',
    title: 'A given loss of energy',
    fields: [['lost', 'Kinetic energy lost, in J or %', 'energy']],
  },
  {
    id: 'energies',
    title: 'A kinetic energy in place of a speed',
    fields: [
      ['ka', 'Energy of A before', 'energy'],
      ['kb', 'Energy of B before', 'energy'],
      ['ka2', 'Energy of A after', 'energy'],
      ['kb2', 'Energy of B after', 'energy'],
    ],
    hint: 'Leave that body’s speed blank.',
    optional: true,
  },
  {
    id: 'momenta',
    title: 'A momentum in place of a velocity',
    fields: [
      ['pa', 'Momentum of A before', 'momentum'],
      ['pb', 'Momentum of B before', 'momentum'],
      ['pa2', 'Momentum of A after', 'momentum'],
      ['pb2', 'Momentum of B after', 'momentum'],
    ],
    hint: 'Leave that body’s velocity blank.',
    optional: true,
  },
  {
    id: 'relative',
    title: 'A relative velocity',
    fields: [
      ['approach', 'Speed of approach', 'speed'],
      ['separation', 'Speed of separation', 'speed'],
    ],
    suits: ({ bodies, inPlane }) => bodies.length === 2 && !inPlane,
  },
  {
    id: 'rail',
    title: 'B can move only along x',
    fields: [],
    hint: 'A track or the ground holds B, so only the x momentum is conserved.',
    suits: (shape) =>
      shape.inPlane && shape.bodies.length === 2 && !isLone(shape),
  },
];

export function suitableExtras(sheet: Sheet): Extra[] {
  const shape = shapeOf(sheet);
  return EXTRAS.filter(({ suits }) => suits?.(shape) ?? true);
}

/** Those that were added, and those that the rest of the sheet needs. */
export function extrasOn(sheet: Sheet): Extra[] {
  const suitable = suitableExtras(sheet);
  const added = suitable.filter(({ id }) => sheet.extras.includes(id));
  const needsContact =
    sheet.cast === 'one' || added.some((extra) => extra.needsContact);
  return suitable.filter(
    (extra) =>
      added.includes(extra) || (needsContact && extra.id === 'contact'),
  );
}

import { withPlusRestored } from '../../../formats/linkNumber.ts';
import { AmbiguousNumber } from '../../../formats/parseNumber.ts';
import { MOMENTS } from '../../../physics/solve/situation.ts';
import { convertedVelocities } from './convertVelocity.ts';
import { EXTRAS, extrasOn } from './extras.ts';
import { fieldsOf, velocityKeys } from './fields.ts';
import { readSheet } from './readSheet.ts';
import {
  eventsFor,
  isBlank,
  isInfinite,
  type BodyChoice,
  type Event,
  type Form,
  type Sheet,
  type Texts,
} from './sheet.ts';

const VELOCITIES = MOMENTS.flatMap((when) =>
  (['a', 'b', 'c'] as const).map((body) => ({
    body,
    when,
    ...velocityKeys(body, when),
  })),
);

const keysAt = (moment: string): string[] =>
  VELOCITIES.filter(({ when }) => when === moment).flatMap(
    ({ size, angle, x, y }) => [size, angle, x, y],
  );

/** Keys that need no value. */
export const FLAGS = ['alone', 'stick', 'burst', 'rail'];

/** In the order in which a link has them. */
export const KEYS = [
  'alone',
  ...['ma', 'mb', 'mc', ...keysAt('before')],
  ...['e', 'n', 'stick', 'burst', 'rail', ...keysAt('after')],
  ...EXTRAS.flatMap(({ fields }) => fields.map(([key]) => key)),
  'g',
];

/** A link's keys and values. Keys in `others` are skipped. */
export function textsIn(
  query: URLSearchParams,
  others: readonly string[],
): Texts {
  const texts: Record<string, string> = {};
  for (const [typed, text] of query) {
    const key = typed.toLowerCase();
    if (others.includes(typed) || /^(utm_\w+|fbclid)$/.test(typed)) continue;
    if (!KEYS.includes(key))
      throw new SyntaxError(
        `“${typed}” is not one of a problem’s keys, which are ${KEYS.join(', ')}.`,
      );
    if (key in texts) throw new SyntaxError(`${key} is given twice.`);
    if (FLAGS.includes(key) && /^(0|false|no)$/i.test(text)) continue;
    if (!FLAGS.includes(key) && text.trim() === '')
      throw new SyntaxError(
        `${key}: This is empty: type a number, or ? to ask for it.`,
      );
    texts[key] = isBlank(text) ? '' : withPlusRestored(text);
  }
  return texts;
}

function bodiesIn(texts: Texts): BodyChoice {
  if ('alone' in texts) return 'one';
  if (Object.keys(texts).some((key) => /^[mvd]c/.test(key))) return 'three';
  return isInfinite(texts.mb) && !('burst' in texts) ? 'wall' : 'two';
}

/** A value for any of these says something of the outcome. */
const OUTCOME =
  /^([vkp][abc][xy]?2|j|f|fs|hb?2|swing|slide|x|released|lost|separation)$/;

/** A collision is elastic unless the link says otherwise, or gives enough of the outcome. */
function eventIn(texts: Texts, cast: BodyChoice): Event {
  const { e } = texts;
  if ('stick' in texts) return 'stick';
  if ('burst' in texts) return 'burst';
  if (e === '1') return 'elastic';
  if (e !== undefined) return e === '' ? 'unstated' : 'restitution';
  const given = Object.keys(texts).filter((key) => texts[key] !== '');
  const directions = given.filter((key) => /^(d[ab]2|n)$/.test(key));
  const isOpen =
    directions.length < 2 && !given.some((key) => OUTCOME.test(key));
  return isOpen && (cast === 'two' || cast === 'wall') ? 'elastic' : 'unstated';
}

/** Gives each velocity that the link leaves out, wholly or in part, its released default. */
function withDefaults(texts: Texts): Texts {
  const filled = { ...texts };
  for (const { body, when, size, angle, x, y } of VELOCITIES) {
    const hasComponents = x in texts || y in texts;
    if (hasComponents && (size in texts || angle in texts))
      throw new SyntaxError(
        `Give a velocity as ${size} and ${angle}, or as ${x} and ${y}, but not both.`,
      );
    const sources = [`k${body}`, `p${body}`].filter((key) => texts[key]);
    const isImplied =
      sources.length > 0 || (body === 'a' && ('ha' in texts || texts.approach));
    if (hasComponents) {
      filled[x] ??= '0';
      filled[y] ??= '0';
    } else if (when === 'before' || texts[size]) {
      filled[size] ??= isImplied ? '' : '0';
      filled[angle] ??= '0';
    }
  }
  return filled;
}

function formIn(texts: Texts): Form {
  const has = (...keys: string[]): boolean => keys.some((key) => key in texts);
  // Components cannot hold a direction without its speed, or a speed without its direction.
  const filled = withDefaults(texts);
  const isDropped = has('ha') && /one|wall/.test(bodiesIn(texts));
  const hasOnlyHalf = VELOCITIES.slice(isDropped ? 1 : 0).some(
    ({ size, angle }) => has(size, angle) && !filled[size] !== !filled[angle],
  );
  if (VELOCITIES.some(({ x, y }) => has(x, y)))
    return hasOnlyHalf ? 'polar' : 'components';
  return has('n', 'rail', ...VELOCITIES.map(({ angle }) => angle))
    ? 'polar'
    : 'line';
}

/** A link may mix the two ways of giving a velocity, but the form shows one. */
function inOneForm(sheet: Sheet): Sheet {
  if (sheet.form === 'line') return sheet;
  const other = sheet.form === 'polar' ? 'components' : 'polar';
  const texts = convertedVelocities({ ...sheet, form: other }, sheet.form, 12);
  return { ...sheet, texts: { ...texts, ...sheet.texts } };
}

/** The sheet that a link's keys describe. Its values are not yet checked. */
export function sheetFrom(texts: Texts): Sheet {
  const cast = bodiesIn(texts);
  const missing = {
    one: [],
    wall: ['ma'],
    two: ['ma', 'mb'],
    three: ['ma', 'mb', 'mc'],
  }[cast].find((key) => !(key in texts));
  if (missing) throw new SyntaxError(`The mass ${missing} is missing.`);
  const filled = withDefaults(texts);
  return inOneForm({
    cast,
    form: formIn(texts),
    event: eventIn(texts, cast),
    extras: EXTRAS.filter(({ id, fields }) =>
      id === 'rail' ? id in texts : fields.some(([key]) => key in texts),
    ).map(({ id }) => id),
    texts: { ...filled, mb: cast === 'wall' ? '' : filled.mb },
  });
}

/** The keys of a link that its sheet has no place for. */
function strayKeys(texts: Texts, sheet: Sheet): string[] {
  const { cast, event } = sheet;
  const shown = fieldsOf(sheet).map(({ key }) => key);
  const placed = [
    ...shown,
    ...VELOCITIES.map(({ size, angle, x, y }) => [size, angle, x, y])
      .filter((keys) => keys.some((key) => shown.includes(key)))
      .flat(),
    ...extrasOn(sheet).map(({ id }) => id),
    ...['alone', 'g', cast === 'wall' && 'mb'],
    ...(eventsFor(cast).includes(event)
      ? [
          event,
          (!/stick|burst/.test(event) ||
            (event === 'stick' && Number(texts.e) === 0)) &&
            'e',
        ]
      : []),
  ];
  return Object.keys(texts).filter((key) => !placed.includes(key));
}

/** A minus sign with a direction word does not spoil a link: its field asks which is meant. */
export function faultsIn(sheet: Sheet): [string, Error][] {
  const { faults, entries } = readSheet(sheet);
  return [...faults].filter(
    ([key, error]) =>
      !(
        error instanceof AmbiguousNumber &&
        entries.some(({ field }) => field.key === key)
      ),
  );
}

/** Throws an error that says why, if the keys do not make one problem. */
export function readLink(texts: Texts): Sheet {
  const onLine = sheetFrom(texts);
  // Directions in words can take a problem off its line.
  const leavesLine = onLine.form === 'line' && faultsIn(onLine).length > 0;
  const sheet = leavesLine ? { ...onLine, form: 'polar' as const } : onLine;
  const [stray] = strayKeys(texts, sheet);
  const [fault] = faultsIn(sheet);
  if (fault) throw new RangeError(`${fault[0]}: ${fault[1].message}`);
  if (stray)
    throw new SyntaxError(
      `${stray} does not go with the rest of this problem. Leave it out, or change the rest.`,
    );
  return sheet;
}

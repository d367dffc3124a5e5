import { MOMENTS } from '../../../physics/solve/situation.ts';
import {
  fromDegrees,
  length,
  scale,
  subtract,
  toDegrees,
  vec,
  type Vec,
} from '../../../physics/vec.ts';
import { velocityKeys, type Part } from './fields.ts';
import { readField, type Reading } from './readField.ts';
import { isBlank, type Form, type Sheet, type Texts } from './sheet.ts';

type Keys = Record<Part, string>;

function readingOf(texts: Texts, keys: Keys, part: Part): Reading | undefined {
  const key = keys[part];
  const measure = part === 'angle' ? 'angle' : 'speed';
  try {
    return readField({ key, measure }, texts[key] ?? '');
  } catch {
    return undefined;
  }
}

/** The velocity that the texts give in one form, if they give all of it. */
function velocityIn(texts: Texts, keys: Keys, form: Form): Vec | undefined {
  const read = (part: Part): Reading | undefined =>
    readingOf(texts, keys, part);
  const along = (part: Part, degrees?: number): Vec | undefined => {
    const reading = read(part);
    const way = reading?.degrees ?? (reading?.value === 0 ? 0 : degrees);
    return reading && way !== undefined
      ? scale(fromDegrees(way), reading.value)
      : undefined;
  };
  if (form !== 'components')
    return along('size', form === 'line' ? 0 : read('angle')?.value);
  const [x, y] = [along('x', 0), along('y', 90)];
  return x && y && vec(x.x, y.y);
}

function converted(sheet: Sheet, keys: Keys, to: Form, figures: number): Texts {
  const { texts, form: from } = sheet;
  if (from !== 'components' && to !== 'components') {
    const needsAngle = from === 'line' && !isBlank(texts[keys.size]);
    return needsAngle ? { [keys.angle]: texts[keys.angle] || '0' } : {};
  }
  // A line shows the speed, so it keeps the direction out of sight for later.
  const [velocity, held] = [
    velocityIn(texts, keys, from),
    velocityIn(texts, keys, to === 'line' ? 'polar' : to),
  ];
  const targets =
    to === 'components' ? [keys.x, keys.y] : [keys.size, keys.angle];
  const fill = (...values: string[]): Texts =>
    Object.fromEntries(targets.map((key, index) => [key, values[index]]));
  if (!velocity) return held ? fill('', '') : {};
  if (held && length(subtract(held, velocity)) <= 1e-5 * length(velocity))
    return {};

  const source = to === 'components' ? 'size' : 'x';
  const { letter = '', value } = readingOf(texts, keys, source)!;
  if (velocity.y === 0 && velocity.x === value)
    return fill(texts[keys[source]]!, '0');
  const write = (number: number, unit = letter): string =>
    Math.abs(number) < 1e-11 * length(velocity)
      ? '0'
      : `${Number(number.toPrecision(figures))}${unit}`;
  return to === 'components'
    ? fill(write(velocity.x), write(velocity.y))
    : fill(
        write(length(velocity)),
        String(Number(toDegrees(velocity).toPrecision(figures))),
      );
}

/** The same velocities in another form. What was typed in that form stays, if it still holds. */
export function changeForm(sheet: Sheet, form: Form, figures = 6): Sheet {
  const changes = (['a', 'b', 'c'] as const).flatMap((body) =>
    MOMENTS.map((when) =>
      converted(sheet, velocityKeys(body, when), form, figures),
    ),
  );
  return {
    ...sheet,
    form,
    texts: Object.assign({}, sheet.texts, ...changes) as Texts,
  };
}

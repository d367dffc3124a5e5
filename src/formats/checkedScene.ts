import type { Ball } from '../physics/ball.ts';
import { checkObject, checkWithin, wrongType } from '../physics/check.ts';
import { checkBallAt } from '../physics/world/ballError.ts';
import { Engine } from '../physics/world/engine.ts';
import type { Scene } from '../physics/world/scene.ts';
import { errorSentence } from './ballName.ts';
import { parseNumber } from './parseNumber.ts';

export const MOST_LAB_BALLS = 100;
export const LONGEST_TITLE = 200;

/** Within these, no momentum or energy can overflow. */
export const SMALLEST_VALUE = 1e-60;
export const LARGEST_VALUE = 1e60;

const OPTIONAL_NUMBERS = ['restitution', 'wallRestitution', 'springEnergy'];

type Fields = Record<string, unknown>;

function required(value: unknown, field: string): unknown {
  if (value === undefined) throw new TypeError(`${field} is missing`);
  return value;
}

function fieldsOf(value: unknown, field: string, shape: string): Fields {
  if (Array.isArray(value))
    throw new TypeError(`${field} must be ${shape}, not a list`);
  checkObject(required(value, field), field, shape);
  return value as Fields;
}

/** What is not a number even without its quotes is left for the engine to refuse. */
function numberIn(value: unknown, field: string): number {
  if (typeof required(value, field) !== 'string') return value as number;
  try {
    // A times sign that was not saved as UTF-8 arrives as the replacement character.
    const text = (value as string).replace(/\ufffd(?=\s*10)/, '×');
    // Nobody can be asked about 1/2×10^3 in a file, so its power stays under the bar.
    const [top = '', bottom, extra] = text.split('/');
    const hasPowerBelow =
      bottom && !extra && /[x×*·⋅]/i.test(bottom) && parseNumber(bottom) !== 0;
    return hasPowerBelow
      ? parseNumber(top) / parseNumber(bottom)
      : parseNumber(text);
  } catch (cause) {
    throw new TypeError(`${field} must be a number`, { cause });
  }
}

function flagIn(value: unknown, field: string): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false') return false;
  throw wrongType(field, 'true or false', value);
}

function pairIn<Key extends string>(
  value: unknown,
  field: string,
  ...keys: [Key, Key]
): Record<Key, number> {
  const fields = fieldsOf(value, field, `an object { ${keys.join(', ')} }`);
  const entries = keys.map((key) => [
    key,
    numberIn(fields[key], `${field}.${key}`),
  ]);
  return Object.fromEntries(entries) as Record<Key, number>;
}

function ballIn(value: unknown, name: string): Ball {
  const { position, velocity, mass, radius, fixed } = fieldsOf(
    value,
    name,
    'a ball { position, velocity, mass, radius }',
  );
  return {
    position: pairIn(position, `${name}.position`, 'x', 'y'),
    velocity: pairIn(velocity, `${name}.velocity`, 'x', 'y'),
    mass: numberIn(mass, `${name}.mass`),
    radius: numberIn(radius, `${name}.radius`),
    ...(fixed != null && { fixed: flagIn(fixed, `${name}.fixed`) }),
  };
}

function titleIn(title: unknown): string {
  if (typeof title !== 'string' && typeof title !== 'number')
    throw wrongType('title', 'text', title);
  const { length } = String(title);
  if (length > LONGEST_TITLE)
    throw new RangeError(
      `title must have at most ${LONGEST_TITLE} characters, not ${length}`,
    );
  return String(title);
}

function sceneIn(value: unknown): Scene {
  const fields = fieldsOf(value, 'scene', 'an object { balls }');
  const { balls, box, title, track } = fields;
  if (!Array.isArray(balls))
    throw wrongType('balls', 'a list', required(balls, 'balls'));
  if (balls.length > MOST_LAB_BALLS)
    throw new RangeError(
      `balls must number at most ${MOST_LAB_BALLS}, not ${balls.length}`,
    );
  return {
    ...(title != null && { title: titleIn(title) }),
    ...(track != null && { track: flagIn(track, 'track') }),
    ...(box != null && { box: pairIn(box, 'box', 'width', 'height') }),
    ...Object.fromEntries(
      OPTIONAL_NUMBERS.filter((key) => fields[key] != null).map((key) => [
        key,
        numberIn(fields[key], key),
      ]),
    ),
    balls: Array.from(balls, (ball, index) =>
      checkBallAt(index, (name) => ballIn(ball, name)),
    ),
  };
}

/** What the Lab asks of a scene beyond what the engine does. */
function checkForLab({ balls, box, track }: Scene): void {
  for (const [side, size] of Object.entries(box ?? {}))
    checkWithin(size, `box.${side}`, SMALLEST_VALUE, LARGEST_VALUE);
  balls.forEach(({ mass, position, velocity }, index) =>
    checkBallAt(index, (name) => {
      checkWithin(mass, `${name}.mass`, SMALLEST_VALUE, LARGEST_VALUE);
      if (track && velocity.y !== 0)
        throw new RangeError(
          `${name}.velocity.y must be 0 on a track, not ${velocity.y}`,
        );
      const line = balls[0]?.position.y;
      if (track && position.y !== line)
        throw new RangeError(
          `${name}.position.y must be ${line} like the first ball’s on a track, not ${position.y}`,
        );
    }),
  );
}

/**
 * A clean copy of a scene that the Lab can open, with only the known fields.
 * Otherwise, throws an error that names the ball, the field and the cause.
 */
export function checkedScene(value: unknown): Scene {
  try {
    const scene = sceneIn(value);
    // The engine refuses whatever cannot run.
    new Engine(scene);
    checkForLab(scene);
    return scene;
  } catch (error) {
    if (error instanceof Error) {
      const reason = error.cause instanceof Error ? [error.cause.message] : [];
      error.message = [errorSentence(error), ...reason].join(' ');
    }
    throw error;
  }
}

import { hashOf } from './hash.ts';

// Data in a link or a message is `version.payload.check`, so that a cut or a change is noticed.

function checksumOf(text: string): string {
  return hashOf(text).toString(36).padStart(7, '0');
}

/** `bytes` has one character for each byte. */
export function writeCode(version: number, bytes: string): string {
  const payload = btoa(bytes)
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${version}.${payload}.${checksumOf(`${version}.${payload}`)}`;
}

/** Whether a code with nothing around it agrees with its check. */
export function isIntact(code: string): boolean {
  return code.slice(-8) === `.${checksumOf(code.slice(0, -8))}`;
}

/** Gives the code's bytes to `read`. Throws an error that says why, if it cannot. */
export function readCode<Data>(
  code: string,
  versions: readonly number[],
  read: (bytes: string) => Data,
): Data {
  const damaged = new SyntaxError(
    'It was cut short, or changed on its way here.',
  );
  // A link pasted into a sentence may bring the sentence's punctuation along.
  const [, version, payload = '', check] =
    /^(\d+)\.([\w-]+)\.([a-z\d]{7})[\s.,;:!)\]>'"]*$/.exec(code) ?? [];
  if (check !== checksumOf(`${version}.${payload}`)) throw damaged;
  if (!versions.some((known) => String(known) === version))
    throw new RangeError(`It is of version ${version}, from a newer Carom.`);
  try {
    return read(atob(payload.replaceAll('-', '+').replaceAll('_', '/')));
  } catch (error) {
    throw error instanceof RangeError ? error : damaged;
  }
}

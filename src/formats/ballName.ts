/** A to Z, and then AA, AB… as in a spreadsheet. */
export function ballName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : ballName(Math.floor(index / 26) - 1) + letter;
}

/** Adds the Lab's name to the first ball that one of the engine's messages names. */
export function namingBall(message: string): string {
  const index = /^balls\[(\d+)\]/.exec(message)?.[1];
  return index === undefined
    ? message
    : `Ball ${ballName(Number(index))}: ${message}`;
}

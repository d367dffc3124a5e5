import { readAsText } from '../../../components/controls/readAsText.ts';
import { formatCount } from '../../../formats/count.ts';
import { planCode, readPlan, readPlanCode } from '../planFile.ts';
import { findHandIns, type Found } from './findHandIns.ts';
import {
  CODE_PREFIX,
  handInCode,
  readHandIn,
  readHandInCode,
  type HandIn,
} from './handIn.ts';
import { inSlices } from './inSlices.ts';
import { adviceOn, cellsIn, filesInZip } from './unpackFiles.ts';

export const MOST_HAND_INS = 2000;
const MOST_BYTES = 20_000_000;

/** A hand-in with the file or line that it came from. */
export interface Received {
  source: string;
  code: string;
  handIn: HandIn;
}

export interface Refusal {
  source: string;
  cause: string;
}

/** All that was found in some files or pasted text. */
export interface Batch {
  received: Received[];
  /** The codes of any plans among them. */
  plans: string[];
  refused: Refusal[];
}

/** One thing to read, which throws an error that says why if it cannot be. */
interface Piece {
  source: string;
  read: () => { handIn: HandIn } | { plan: string };
}

export function checkCount(count: number): void {
  if (count > MOST_HAND_INS)
    throw new RangeError(
      `That would make ${formatCount(count)} hand-ins, and this page can hold ${formatCount(MOST_HAND_INS)}. None of them was added.`,
    );
}

const refusal = (source: string, cause: string): Piece => ({
  source,
  read() {
    throw new TypeError(cause);
  },
});

function readFound({
  kind,
  text,
}: Omit<Found, 'line'>): ReturnType<Piece['read']> {
  if (kind === 'hand-in') return { handIn: readHandInCode(text) };
  if (kind === 'plan') return { plan: planCode(readPlanCode(text)) };
  return /"format"\s*:\s*"carom-plan"/.test(text)
    ? { plan: planCode(readPlan(text)) }
    : { handIn: readHandIn(text) };
}

const pieceOf = (found: Omit<Found, 'line'>, source: string): Piece => ({
  source,
  read: () => readFound(found),
});

const NO_CODE = `It is not a hand-in file, and it has no code that starts with “${CODE_PREFIX}”.`;

/** Whether it is one of Carom's files, with its fields in any order. */
function isOneFile(text: string): boolean {
  try {
    return 'format' in JSON.parse(text);
  } catch {
    return false;
  }
}

function piecesIn(text: string, source: string): Piece[] {
  const whole = pieceOf({ kind: 'json', text }, source);
  if (isOneFile(text)) return [whole];
  const hasLines = /[\r\n]/.test(text.trim());
  const pieces = findHandIns(text).map((found) =>
    pieceOf(found, hasLines ? `${source}, line ${found.line}` : source),
  );
  if (pieces.length > 0) return pieces;
  return [/^\s*(\{|$)/.test(text) ? whole : refusal(source, NO_CODE)];
}

async function piecesInWorkbook(file: File): Promise<Piece[]> {
  const cells = await cellsIn(file, MOST_HAND_INS);
  const pieces = await inSlices(cells, ({ text, source }) =>
    findHandIns(text).map((found) => pieceOf(found, source)),
  );
  return pieces.some(({ length }) => length > 0)
    ? pieces.flat()
    : [refusal(file.name, NO_CODE)];
}

async function piecesOf(file: File, inZip = false): Promise<Piece[]> {
  const advice = file.size > MOST_BYTES ? 'It is over 20 MB.' : adviceOn(file);
  if (advice) return [refusal(file.name, advice)];
  try {
    if (/\.xls[xm]$/i.test(file.name)) return await piecesInWorkbook(file);
    if (inZip || !/\.zip$/i.test(file.name))
      return piecesIn(await readAsText(file), file.name);
    const files = await filesInZip(file, MOST_HAND_INS);
    return (await inSlices(files, (inner) => piecesOf(inner, true))).flat();
  } catch (error) {
    const isLimit = error instanceof RangeError;
    return [
      refusal(
        file.name,
        isLimit
          ? error.message
          : 'It could not be read. It may be damaged, or a folder.',
      ),
    ];
  }
}

async function batchOf(pieces: readonly Piece[]): Promise<Batch> {
  // One of them may be the plan.
  if (pieces.length > MOST_HAND_INS + 1) checkCount(pieces.length);
  const batch: Batch = { received: [], plans: [], refused: [] };
  await inSlices(pieces, ({ source, read }) => {
    try {
      const found = read();
      if ('plan' in found) batch.plans.push(found.plan);
      else
        batch.received.push({
          source,
          code: handInCode(found.handIn),
          ...found,
        });
    } catch (error) {
      batch.refused.push({ source, cause: (error as Error).message });
    }
  });
  return batch;
}

/** Both throw only if there are too many hand-ins. */
export const readPasted = async (text: string): Promise<Batch> =>
  batchOf(piecesIn(text, 'Pasted text'));

export async function readFiles(files: readonly File[]): Promise<Batch> {
  if (files.length > MOST_HAND_INS + 1) checkCount(files.length);
  return batchOf((await inSlices(files, (file) => piecesOf(file))).flat());
}

import { unzipSync } from 'fflate';
import { readAsText } from '../../../components/controls/readAsText.ts';
import { formatCount } from '../../../formats/count.ts';
import { CODE_IN_LINK, planCode, readPlan, readPlanCode } from '../planFile.ts';
import {
  CODE_PREFIX,
  handInCode,
  readHandIn,
  readHandInCode,
  type HandIn,
} from './handIn.ts';
import { inSlices } from './inSlices.ts';

export const MOST_HAND_INS = 2000;
const MOST_BYTES = 20_000_000;
const MOST_UNZIPPED_BYTES = 100_000_000;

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

/** A plan's link, a hand-in's code, or such a code that has lost its start. */
const CODES = new RegExp(
  `${CODE_IN_LINK.source}|${CODE_PREFIX}[\\w.-]*|\\b\\d\\.[\\w-]{20,}\\.[a-z\\d]{7}\\b`,
  'g',
);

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

function piecesIn(text: string, source: string): Piece[] {
  const asJson = (): ReturnType<Piece['read']> =>
    /"format"\s*:\s*"carom-plan"/.test(text)
      ? { plan: planCode(readPlan(text)) }
      : { handIn: readHandIn(text) };
  if (/^\s*(\{|$)/.test(text)) return [{ source, read: asJson }];

  const lines = text.split(/\r\n?|\n/);
  const pieces = lines.flatMap((line, index) =>
    [...line.matchAll(CODES)].map(([code, plan]) => ({
      source: lines.length > 1 ? `${source}, line ${index + 1}` : source,
      read: () =>
        plan === undefined
          ? { handIn: readHandInCode(code) }
          : { plan: planCode(readPlanCode(plan)) },
    })),
  );
  if (pieces.length > 0) return pieces;
  const cause = `It is not a hand-in file, and it has no code that starts with “${CODE_PREFIX}”.`;
  return [refusal(source, cause)];
}

/** The files of a zip, in which a course platform sends a class's submissions. */
async function unzipped(zip: File): Promise<File[]> {
  let [count, bytes] = [0, 0];
  const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter({ name, originalSize }) {
      // Folders, and what macOS adds.
      if (/\/$|(^|\/)(\._|\.DS_Store$)/.test(name)) return false;
      bytes += originalSize;
      if (++count > MOST_HAND_INS || bytes > MOST_UNZIPPED_BYTES)
        throw new RangeError(
          `It holds more than ${formatCount(MOST_HAND_INS)} files, or more than 100 MB.`,
        );
      return true;
    },
  });
  if (count === 0) throw new RangeError('It holds no files.');
  return Object.entries(entries).map(([name, data]) => new File([data], name));
}

async function piecesOf(file: File, inZip = false): Promise<Piece[]> {
  if (file.size > MOST_BYTES) return [refusal(file.name, 'It is over 20 MB.')];
  try {
    if (inZip || !/\.zip$/i.test(file.name))
      return piecesIn(await readAsText(file), file.name);
    const files = await unzipped(file);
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

import { unzipSync, type Unzipped } from 'fflate';
import { formatCount } from '../../../formats/count.ts';

const MOST_UNZIPPED_BYTES = 100_000_000;

/** Throws if it holds too much, before anything too large is unpacked. */
async function unzip(
  zip: File,
  mostFiles: number,
  isWanted: (name: string) => boolean,
): Promise<Unzipped> {
  let [count, bytes] = [0, 0];
  return unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter({ name, originalSize }) {
      // Folders, and what macOS adds.
      if (/\/$|(^|\/)(\._|\.DS_Store$)/.test(name)) return false;
      bytes += originalSize;
      if (++count > mostFiles || bytes > MOST_UNZIPPED_BYTES)
        throw new RangeError(
          `It holds more than ${formatCount(mostFiles)} files, or more than 100 MB.`,
        );
      return isWanted(name);
    },
  });
}

/** The files of a zip, in which a course platform sends a class's submissions. */
export async function filesInZip(zip: File, most: number): Promise<File[]> {
  const entries = Object.entries(await unzip(zip, most, () => true));
  if (entries.length === 0) throw new RangeError('It holds no files.');
  return entries.map(([name, data]) => new File([data.slice()], name));
}

/** Each cell of a workbook that holds text, with its sheet and row. */
export async function cellsIn(
  workbook: File,
  mostFiles: number,
): Promise<{ text: string; source: string }[]> {
  // The library would unpack a workbook of any size.
  await unzip(workbook, mostFiles, () => false);
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(await workbook.arrayBuffer());
  return sheets.flatMap(({ sheet, data }) => {
    const name =
      sheets.length > 1 ? `${workbook.name}, ${sheet}` : workbook.name;
    return data.flatMap((cells, row) =>
      cells
        .filter((cell) => typeof cell === 'string')
        .map((text) => ({ text, source: `${name}, row ${row + 1}` })),
    );
  });
}

/** What to do with a file whose text Carom cannot read. */
export function adviceOn({ name }: File): string | undefined {
  if (/\.(xls|xlsb|ods|numbers|gsheet)$/i.test(name))
    return 'Carom cannot read this kind of spreadsheet. Save it as .xlsx or as CSV, and add that file.';
  if (/\.(docx?|odt|pages|gdoc|pdf|pptx?|odp|key|msg|one)$/i.test(name))
    return 'Carom cannot read this kind of document. Save it as plain text (.txt) and add that file, or copy its text and paste it here.';
  return undefined;
}

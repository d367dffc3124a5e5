export type Cell = string | number;

/** Between fields. With semicolons, numbers have a decimal comma. */
export type Separator = ',' | ';';

/** Without it at the start of a file, Excel misreads letters outside ASCII. */
export const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. */
function escaped(cell: Cell, separator: Separator): string {
  if (typeof cell === 'number')
    return String(cell).replace('.', separator === ';' ? ',' : '.');
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  // Some spreadsheets split at semicolons or tabs, and would start a cell there.
  const whole = text.replace(/([;\t\r\n]\s*)([=+\-@])/g, "$1'$2");
  return /[",;\t\r\n]/.test(whole) ? `"${whole.replaceAll('"', '""')}"` : whole;
}

/** Numbers keep every digit that a double needs. */
export function csv(
  rows: readonly (readonly Cell[])[],
  separator: Separator = ',',
): string {
  return rows
    .map(
      (row) =>
        `${row.map((cell) => escaped(cell, separator)).join(separator)}\n`,
    )
    .join('');
}

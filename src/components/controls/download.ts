import { BYTE_ORDER_MARK } from '../../formats/csv.ts';

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address a moment after the click.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function downloadCsv(name: string, text: string): void {
  download(name, new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv' }));
}

export function downloadJson(name: string, text: string): void {
  download(name, new Blob([text], { type: 'application/json' }));
}

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fonts are compressed already. */
const TEXT = /\.(html|css|js|md)$/;

/** The best quality takes seconds for a megabyte, so the long pages get less. */
const brotliQuality = (path: string): number =>
  /(?<!index)\.html$/.test(path) ? 6 : constants.BROTLI_MAX_QUALITY;

/** Writes `.br` and `.gz` copies beside a file, for a server to send in its place. */
export async function writeCompressedCopies(path: string): Promise<void> {
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: brotliQuality(path) };
  await writeFile(
    `${path}.br`,
    await promisify(brotliCompress)(bytes, { params }),
  );
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

/** Compresses a build's files once they are written, so the copies are in none of its lists. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      await Promise.all(
        Object.keys(bundle)
          .filter((file) => TEXT.test(file))
          .map((file) => writeCompressedCopies(join(dir, file))),
      );
    },
  };
}

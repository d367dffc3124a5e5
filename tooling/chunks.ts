import type { Rolldown } from 'vite';

export type Chunk = Rolldown.OutputChunk;

export const chunksOf = (bundle: Rolldown.OutputBundle = {}): Chunk[] =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

/** The chunks with a module whose path, without its extension, ends in this way. */
export const chunksWith = (pathEnd: string, chunks: Chunk[]): Chunk[] =>
  chunks.filter(({ moduleIds }) =>
    moduleIds.some((id) => id.replace(/\.[jt]sx?$/, '').endsWith(pathEnd)),
  );

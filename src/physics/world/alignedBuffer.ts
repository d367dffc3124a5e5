/** The library's types leave out WebAssembly, which a host need not have. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
};

const PAGE_BYTES = 65_536;

/** A smaller buffer stays in the cache, wherever it starts. */
const FEWEST_BYTES_TO_ALIGN = 250_000;

/**
 * At least so many bytes of zeros. If they are many, they start on a cache line
 * where the host allows. An `ArrayBuffer` may start anywhere, but WebAssembly's
 * memory starts on a page. No WebAssembly code is run.
 */
export function alignedBuffer(bytes: number): ArrayBuffer {
  if (bytes < FEWEST_BYTES_TO_ALIGN) return new ArrayBuffer(bytes);
  try {
    const initial = Math.ceil(bytes / PAGE_BYTES);
    return new WebAssembly.Memory({ initial }).buffer;
  } catch {
    // The host has no WebAssembly, or no address space left for it.
    return new ArrayBuffer(bytes);
  }
}

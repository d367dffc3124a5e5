import { once } from 'node:events';
import { createServer } from 'node:http';
import { brotliCompressSync } from 'node:zlib';

async function compressedCopy(address) {
  const original = await fetch(address);
  const type = original.headers.get('content-type') ?? '';
  const bytes = Buffer.from(await original.arrayBuffer());
  const isText = type.startsWith('text/');
  const body = isText ? brotliCompressSync(bytes) : bytes;
  const headers = {
    'content-type': type,
    'content-length': body.length,
    ...(isText && { 'content-encoding': 'br' }),
  };
  return { status: original.status, headers, body };
}

/**
 * Serves another server's files with Brotli. The released server compresses
 * nothing, and that alone would decide a comparison of the two sites.
 */
export async function compressingHost(address) {
  const copies = new Map();
  const server = createServer(async ({ url }, response) => {
    if (!copies.has(url))
      copies.set(url, compressedCopy(address + url.slice(1)));
    const { status, headers, body } = await copies.get(url);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    async stop() {
      server.close();
      server.closeAllConnections();
      await Promise.all(copies.values());
    },
  };
}

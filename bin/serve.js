import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

export function explainListenError(error, { host, port }) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `port ${port} is already in use on ${host}. Choose another with --port, or --port 0 for any free one.`;
    case 'EACCES':
      return `not permitted to listen on port ${port}. Choose another, above 1023, with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host "${host}" is not a name or address of this computer.`;
    default:
      return `cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

export function browserAddress({ address, port }) {
  // Browsers refuse the addresses that mean "every interface".
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The name of a file in `assets/` has a hash of its contents. A browser must ask again for any other. */
function setCaching(response, path) {
  if (path.startsWith('/assets/'))
    response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
}

/** Serves a built site, and resolves to the address to open. */
export async function serve(folder, { host, port }) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(
      `no built site in ${folder}. Run "npm run build" in a clone, or install the package again.`,
    );
  }
  const sendFile = sirv(folder, {
    // This looks files up on each request, so the server outlives a rebuild.
    dev: true,
    etag: true,
    // These send the compressed copies that the build writes.
    brotli: true,
    gzip: true,
    setHeaders: setCaching,
  });
  const server = createServer((request, response) => {
    // sirv throws on a backwards range, and no file here is worth resuming.
    delete request.headers.range;
    sendFile(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(explainListenError(error, { host, port }), {
      cause: error,
    });
  }
  return browserAddress(server.address());
}

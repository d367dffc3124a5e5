import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the site that is built in this folder, with its own server, on a free port. */
export async function serveSite(folder) {
  const server = spawn(process.execPath, ['bin/carom.js', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [greeting] = await once(server.stdout, 'data');
  const address = /http:\S+/.exec(String(greeting))[0];
  return { address, stop: () => server.kill() };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the built site on a free port. */
export async function serveSite() {
  const server = spawn(process.execPath, ['bin/carom.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [greeting] = await once(server.stdout, 'data');
  const address = /http:\S+/.exec(String(greeting))[0];
  return { address, stop: () => server.kill() };
}

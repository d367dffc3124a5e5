import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** Runs a command until the test ends, and resolves to the address it prints. */
export async function startServer(
  command: string,
  args: string[],
): Promise<string> {
  const server = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error('The server ended without printing an address.');
}

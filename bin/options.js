import { parseArgs } from 'node:util';

const flags = {
  port: { type: 'string', default: '3141' },
  host: { type: 'string', default: '127.0.0.1' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const usage = `Usage: carom [--port N] [--host H]

Serves Carom, an interactive course on how two balls collide.

  --port N       Port to listen on (default ${flags.port.default}; 0 picks a free one)
  --host H       Address to listen on (default ${flags.host.default}, this computer
                 only; 0.0.0.0 lets in others on your network)
  -h, --help     Show this help
  -v, --version  Show the version`;

function findMistake({ kind, name, rawName, value }) {
  if (kind === 'positional') return `unexpected argument "${value}"`;
  if (kind !== 'option') return undefined;
  if (!Object.hasOwn(flags, name)) return `unknown option ${rawName}`;
  if (flags[name].type === 'boolean') {
    return value === undefined ? undefined : `${rawName} takes no value`;
  }
  // An empty host would quietly listen on every interface.
  const isMissing = !value || value.startsWith('--');
  return isMissing ? `${rawName} needs a value` : undefined;
}

function readPort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Error(
      `--port must be a whole number from 0 to 65535, not "${text}".`,
    );
  }
  return Number(text);
}

export function readOptions(args) {
  // Strict mode calls `--port -1` ambiguous, and advises `--port=-XYZ`.
  const { values, tokens } = parseArgs({
    args,
    options: flags,
    strict: false,
    tokens: true,
  });
  const mistake = tokens.map(findMistake).find(Boolean);
  if (mistake) throw new Error(`${mistake}. See carom --help.`);
  return { ...values, port: readPort(values.port) };
}

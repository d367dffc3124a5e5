import { expect, test } from 'vitest';
import { readOptions } from '../../bin/options.js';

test('the default is port 3141 on loopback', () => {
  expect(readOptions([])).toEqual({ host: '127.0.0.1', port: 3141 });
});

test('a value follows a space or an equals sign', () => {
  const options = readOptions(['--host', '::1', '--port=65535']);
  expect(options).toEqual({ host: '::1', port: 65535 });
});

test.each(['-1', '65536', '80.5', '1e3', '0x50', '80a', ' '])(
  '"%s" is not a port',
  (port) => {
    expect(() => readOptions(['--port', port])).toThrow(`not "${port}"`);
  },
);

test.each([
  ['-x', 'unknown option -x'],
  ['8080', 'unexpected argument "8080"'],
  ['--port', '--port needs a value'],
  ['--host=', '--host needs a value'],
  ['--host --port 80', '--host needs a value'],
  ['--help=yes', '--help takes no value'],
])('"%s" is refused: %s', (line, message) => {
  expect(() => readOptions(line.split(' '))).toThrow(message);
});

import { expect, test } from 'vitest';
import { browserAddress, explainListenError } from '../../bin/serve.js';

test.each([
  ['::1', 'http://[::1]:80/'],
  ['0.0.0.0', 'http://127.0.0.1:80/'],
  ['::', 'http://[::1]:80/'],
])('a server on %s is opened at %s', (address, expected) => {
  expect(browserAddress({ address, port: 80 })).toBe(expected);
});

test.each([
  ['EACCES', 'not permitted to listen on port 80'],
  ['ENOTFOUND', '"classroom" is not a name or address of this computer'],
  ['EADDRNOTAVAIL', '"classroom" is not a name or address of this computer'],
  ['EMFILE', 'cannot listen on classroom, port 80: the reason'],
])('%s is explained in words', (code, words) => {
  const error = { code, message: 'the reason' };
  const place = { host: 'classroom', port: 80 };
  expect(explainListenError(error, place)).toContain(words);
});

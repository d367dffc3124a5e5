import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIGHT } from '../../../src/components/plot/palette.ts';

const theme = readFileSync('src/theme.css', 'utf8');

test.each(Object.entries(LIGHT))(
  'a figure alone has the site’s colour for %s',
  (name, colour) => {
    const [, token] = new RegExp(`--carom-${name}: var\\((.*)\\)`).exec(theme);
    expect(theme).toContain(`${token}: light-dark(${colour},`);
  },
);

import { createContext, useContext, type SVGAttributes } from 'react';
import { mapValues } from '../../formats/records.ts';

/** The colours on a page that sets none. theme.css has the same ones. */
export const LIGHT = {
  a: '#1769e0',
  b: '#bf4c00',
  momentum: '#084f39',
  energy: '#5f1e79',
  ink: '#14161a',
  guide: '#5b6370',
  panel: '#f5f6f8',
  grid: '#e9ebef',
};

export type Palette = typeof LIGHT;

export type Colour = keyof Palette;

export const ON_PAPER: Palette = {
  ...LIGHT,
  panel: '#ffffff',
  grid: '#f0f0f0',
};

/** A is darker than B, and momentum than energy, so that each pair can be told apart. */
export const GREYSCALE: Palette = {
  a: '#000000',
  b: '#666666',
  momentum: '#000000',
  energy: '#666666',
  ink: '#000000',
  guide: '#595959',
  panel: '#ffffff',
  grid: '#f0f0f0',
};

/** Set for a figure that is being saved. It then has these colours, and no handles. */
export const SavedPaletteContext = createContext<Palette | undefined>(
  undefined,
);

export function useIsSaved(): boolean {
  return useContext(SavedPaletteContext) !== undefined;
}

/** A ball's colour wins on a mark with two terms. */
export function colourOf(term: string | undefined): Colour {
  if (!term) return 'guide';
  const terms = term.split(' ');
  const own = (['b', 'a', 'energy', 'momentum'] as const).find((name) =>
    terms.includes(name),
  );
  return own ?? 'ink';
}

type Property = 'color' | 'fill' | 'stroke';

type Paint = Pick<SVGAttributes<SVGElement>, Property | 'style'>;

function paintsOf(property: Property): Record<Colour, Paint> {
  return mapValues(LIGHT, (value, colour) => ({
    [property]: value,
    style: { [property]: `var(--carom-${colour}, ${value})` },
  }));
}

/** React skips a style that is the same object as before. */
const PAINTS = {
  color: paintsOf('color'),
  fill: paintsOf('fill'),
  stroke: paintsOf('stroke'),
};

/**
 * Gives a colour twice: as an attribute, which any program can read, and as a
 * CSS variable, by which a page can change it.
 */
export function usePaint(property: Property, colour: Colour): Paint {
  const saved = useContext(SavedPaletteContext);
  return saved ? { [property]: saved[colour] } : PAINTS[property][colour];
}

/** A CSS value that grows by `gain` while the mark's term is pointed at. */
export function whenLit(usual: number, gain: number, unit = ''): string {
  return `calc(${usual}${unit} + var(--carom-lit, 0) * ${gain}${unit})`;
}

/** A plot's font size when one design pixel is one CSS pixel. */
export const DESIGN_FONT_SIZE = 14;

/** Design pixels as a CSS length, which grows with the plot's font. */
export function pixels(count: number): string {
  return `${(count / DESIGN_FONT_SIZE).toFixed(3)}em`;
}

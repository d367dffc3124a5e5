interface ListingLine {
  /** Highlighted at build time, with its text escaped. */
  html: string;
  /** What it assigns (`nx`, `a.vx`) or tests (`if closing`), the same in every language. */
  name?: string;
}

/** A program's source file, ready to be shown. */
export interface Listing {
  language: string;
  source: string;
  lines: readonly ListingLine[];
}

import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const OLDER_FORMAT = /,\s*url\([^)]+\) format\(["'](?:woff|truetype)["']\)/g;

const UNUSED_FACE =
  /@font-face\s*\{[^}]*KaTeX_(?!Main-Regular|Math-Italic|Size\d)\w+-\w+\.woff2[^}]*\}/g;

const ASCII = Array.from({ length: 95 }, (_, index) =>
  String.fromCharCode(32 + index),
);
/** Any other character falls back to one of the reader's own fonts. */
const KEPT = `${ASCII.join('')}\u00a0°±²³¹·×½é–—‘’“”…−÷↑`;

/** The same for formulas. A test holds the lessons to it. */
export const MATH_CHARACTERS = `${KEPT}′→∞∝≈≠≤≥⋅∘∣ˉˆΔαβγθμπστφ`;

/** Ships fonts as woff2 alone, with only the faces and characters in use. */
export function leanFonts(): Plugin {
  return {
    name: 'lean-fonts',
    enforce: 'pre',
    transform: {
      filter: { id: /node_modules.*\.css$/ },
      handler: (css) => ({
        code: css.replace(OLDER_FORMAT, '').replace(UNUSED_FACE, ''),
        map: null,
      }),
    },
    async generateBundle(_, bundle) {
      for (const asset of Object.values(bundle)) {
        if (asset.type !== 'asset') continue;
        const [original] = asset.originalFileNames;
        if (!original || !/(@fontsource|KaTeX_M).*\.woff2$/.test(original))
          continue;
        const kept = original.includes('KaTeX') ? MATH_CHARACTERS : KEPT;
        asset.source = await subsetFont(Buffer.from(asset.source), kept, {
          targetFormat: 'woff2',
        });
      }
    },
  };
}

const THICKNESS = 20;

/** Four slabs round the box, by centre and size, with lengths times `scale`. */
export function wallsOf({ width, height }, scale) {
  const out = THICKNESS / 2;
  const [long, tall] = [width + 2 * THICKNESS, height + 2 * THICKNESS];
  return [
    [width / 2, -out, long, THICKNESS],
    [width / 2, height + out, long, THICKNESS],
    [-out, height / 2, THICKNESS, tall],
    [width + out, height / 2, THICKNESS, tall],
  ].map((slab) => slab.map((length) => length * scale));
}

import type { Discs } from './discs.ts';
import type { Grid } from './grid.ts';
import { TOUCHING } from './scene.ts';

/** Refuses a scene whose balls start inside each other. */
export function checkNoOverlap(discs: Discs, grid: Grid): void {
  for (let a = 0; a < discs.count; a++) {
    const count = grid.gather(a, 0, 0);
    for (let index = 0; index < count; index++) {
      const b = grid.found[index]!;
      const dx = discs.x(b) - discs.x(a);
      const dy = discs.y(b) - discs.y(a);
      const distance = Math.sqrt(dx * dx + dy * dy);
      const reach = discs.radius(a) + discs.radius(b);
      if (a === b || distance >= reach * (1 - TOUCHING)) continue;
      throw new RangeError(
        `balls[${b}].position makes it overlap balls[${a}]: their centres are ${distance} apart, and their radii add up to ${reach}`,
      );
    }
  }
}

const NAMES = [
  'track',
  'snapshots',
  'momentum',
  'energy',
  'force',
  'velocityGraph',
] as const;

export type TrackFigureName = (typeof NAMES)[number];

/** Whether `onTrack.ts`, which is half the size, can stand in for a lesson's simulation. */
export function needsOnlyTrack(
  simulation: string,
  figures: readonly string[],
): boolean {
  return (
    simulation === 'two-balls' &&
    figures.every((figure) => NAMES.some((name) => name === figure))
  );
}

// Each disc has one record of 96 bytes, so that an event makes few trips to
// memory. `Discs.numbers` and `Discs.integers` are two views of the same records:
// one that starts at `own` in the first starts at `2 * own` in the second.
//
// The busiest methods index the views themselves: V8 inlines only so much, and a
// call that it leaves puts its numbers on the heap. They unpack these offsets at
// the top of their files, because V8 folds a constant but not an import.

/** Offsets in `Discs.numbers`. */
export const NUMBER = {
  X: 0,
  Y: 1,
  VX: 2,
  VY: 3,
  /** The time at which the disc was at `X` and `Y`. */
  SINCE: 4,
  RADIUS: 5,
  INERTIA: 6,
  /** When the disc is to hit its `PARTNER`; Infinity if it has none. */
  HIT_TIME: 7,
  /** From one disc's record to the next. */
  RECORD: 12,
} as const;

/** Offsets in `Discs.integers`. They follow the eight numbers. */
export const INTEGER = {
  /** Goes up with each new path, and so dates a prediction. */
  PATH: 16,
  /** What the disc last hit; negative for a wall or nothing. */
  LAST_PARTNER: 17,
  PARTNER: 18,
  /** The partner's `PATH` when the hit was foreseen. */
  PARTNER_PATH: 19,
  /** The kind of event that the disc is queued for. */
  EVENT: 20,
  /** Among the grid's finest cells, whatever the disc's `LEVEL`. */
  COLUMN: 21,
  ROW: 22,
  LEVEL: 23,
} as const;

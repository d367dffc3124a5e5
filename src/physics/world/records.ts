// Each disc has two records, so that an event makes few trips to memory. Its
// motion, which is all that a search of its neighbours reads, fills one cache
// line of 64 bytes. Its plan fills half of one. `Discs.numbers` and
// `Discs.integers` are two views of the motions: one that starts at `own` in the
// first starts at `2 * own` in the second.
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
  /** From one disc's record to the next. */
  RECORD: 8,
} as const;

/** Offsets in `Discs.integers`. They follow the seven numbers. */
export const INTEGER = {
  /** Goes up with each new path, and so dates a prediction. */
  PATH: 14,
  /** The next disc in the same cell; negative if there is none. */
  NEXT_IN_CELL: 15,
} as const;

/** Offsets in `Discs.plans`. The first two integers are the number in `Discs.hitTimes`. */
export const PLAN = {
  /** What the disc last hit; negative for a wall or nothing. */
  LAST_PARTNER: 2,
  PARTNER: 3,
  /** The partner's `PATH` when the hit was foreseen. */
  PARTNER_PATH: 4,
  /** The kind of event that the disc is queued for. */
  EVENT: 5,
  /** Among the grid's finest cells, whatever the disc's level. */
  COLUMN: 6,
  ROW: 7,
  /** From one disc's plan to the next. */
  PLAN_SIZE: 8,
  /** The same distance in `Discs.hitTimes`. */
  HIT_TIME_STRIDE: 4,
} as const;

/** Values of `EVENT`. A crossing is 0 to 3: twice its axis, plus 1 if onwards. */
export const EVENT_KIND = {
  CROSSING_Y: 2,
  WALL_X: 4,
  WALL_Y: 5,
  /** Has every bit of the others, so that `|` can overrule them. */
  DISC: 7,
} as const;

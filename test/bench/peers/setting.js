// What every contender's tables are set to.

export const TABLE = { game: 'highlow', seats: 4, turnSeconds: 300 };
export const CHIPS = 1_000_000;

/** Tables wait while other contenders take their turns, and no clock may play for them meanwhile. */
export const TIMING = { nextHandPauseMs: 3_600_000, idleSeatMs: 3_600_000 };

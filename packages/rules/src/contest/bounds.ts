export const CONTEST_DEFAULTS = {
  rounds: 3,
  hands: 8,
  minutes: null,
  stack: 500,
  minBet: 1,
  maxBet: 10,
  bigBlind: 10,
  turnSeconds: 20,
  hints: false,
  chat: true,
  guests: true,
  listed: false,
  class: null,
} as const;

export const KNOCKOUT_DEFAULTS = { levelSeconds: 180, reentries: 0 } as const;
export const LEVEL_SECONDS = { min: 5, max: 3600 } as const;

/** The most of each that a contest can have. All its stacks together are still no more than an account may hold. */
export const CONTEST_MAX = {
  entrants: 1000,
  bots: 50,
  rounds: 20,
  hands: 50,
  minutes: 720,
  stack: 1_000_000,
  reentries: 9,
} as const;

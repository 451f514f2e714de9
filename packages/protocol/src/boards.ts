import type { Leaderboard, Standing } from './resources.js';

export type BoardName = keyof Leaderboard;

export interface PlacedStanding extends Standing {
  /** Equal amounts share a place. */
  place: number;
}

export interface Season {
  number: number;
  /** ISO 8601. Null for the first, which began with the room. */
  startedAt: string | null;
  /** How many contests have counted. */
  contests: number;
}

export interface BoardPage {
  standings: PlacedStanding[];
  total: number;
  /** The caller's own line, and the `offset` at which it stands. */
  me: (PlacedStanding & { offset: number }) | null;
  season: Season;
}

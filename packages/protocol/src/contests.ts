import {
  BOT_STRENGTHS,
  CONTEST_MAX,
  type ContestSummary,
  normalizeContestCode,
  type SeriesLine,
} from '@baize/rules';
import { z } from 'zod';
import * as field from './fields.js';
import { MAX_LENGTH, STANDINGS_SHOWN } from './lengths.js';

/** Any short text passes, so that a mistyped code is refused as a wrong one is. */
const code = field.text(40).transform(normalizeContestCode);

const contestRequest = z.strictObject({
  game: field.game,
  name: field.text(MAX_LENGTH.tableName).min(1, 'must not be empty').optional(),
  format: z.enum(['rounds', 'knockout']).optional(),
  levelSeconds: z.int().optional(),
  reentries: z.int().optional(),
  rounds: z.int().optional(),
  hands: z.int().optional(),
  minutes: z.int().nullish(),
  stack: z.int().optional(),
  minBet: field.chips.optional(),
  maxBet: field.chips.optional(),
  smallBlind: field.chips.optional(),
  bigBlind: field.chips.optional(),
  ante: z.int().optional(),
  turnSeconds: z.int().optional(),
  hints: z.boolean().optional(),
  chat: z.boolean().optional(),
  guests: z.boolean().optional(),
  listed: z.boolean().optional(),
  class: field.className.nullish(),
});

const command = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({ id: field.commandId, code, ...shape });

/** The messages that change a contest. Each takes effect once for its id, however often it is sent. */
const contestCommandSchemas = {
  enterContest: command({}),
  withdrawFromContest: command({}),
  startContest: command({}),
  pauseContest: command({ paused: z.boolean() }),
  endContest: command({}),
  addContestBot: command({ bots: z.int().min(1).optional(), strength: z.enum(BOT_STRENGTHS).optional() }),
  removeEntrant: command({ playerId: field.playerId }),
};

export const contestMessageSchemas = {
  ...contestCommandSchemas,
  createContest: z.strictObject({ id: field.commandId, options: contestRequest, follows: code.optional() }),
  watchContest: z.strictObject({
    code,
    offset: z.int().min(0).max(CONTEST_MAX.entrants).optional(),
    limit: z.int().min(0).max(STANDINGS_SHOWN.max).optional(),
  }),
  unwatchContest: z.strictObject({ code }),
};

export type ContestCommandName = keyof typeof contestCommandSchemas;

const count = z.coerce.number().int().min(0).max(1e6);

export const contestRouteSchemas = {
  'GET /api/contests': z.object({ offset: count.optional() }),
  'GET /api/me/contests': z.object({ offset: count.optional() }),
  'GET /api/contests/:code': z.object({ code, offset: count.optional(), limit: count.optional() }),
  'GET /api/contests/:code/rounds/:round': z.object({ code, round: count }),
  'GET /api/contests/:code/series': z.object({ code }),
  'GET /api/contests/:code/results.csv': z.object({ code }),
};

/** The newest first. */
export interface ContestPage<Item = ContestSummary> {
  contests: Item[];
  total: number;
}

/** A contest that an account hosts or has entered. */
export interface OwnContest extends ContestSummary {
  entered: boolean;
  /** Null until it has finished, and for someone who left or did not play. */
  rank: number | null;
}

/** The contests that followed one another, up to the one asked about, and their running table. */
export interface ContestSeries {
  /** The finished ones, the earliest first. A `code` is given only to its host and its entrants. */
  contests: { code: string | null; seriesNumber: number; finishedAt: string; winners: string[] }[];
  lines: SeriesLine[];
}

/** Who sat where in a round, and the hands that they have finished. In a knockout, the hands begun in a level. */
export interface ContestRound {
  tables: { tableId: string; number: number; playerIds: string[]; handIds: string[] }[];
}

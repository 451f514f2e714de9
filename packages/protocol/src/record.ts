import { type Card, games, HAND_RECORD_FORMAT, type HandRecord, isCard, STOP_REASONS } from '@baize/rules';
import { z } from 'zod';
import { game } from './fields.js';

/** Far above what a table makes. These only keep a strange file from causing endless work. */
const MAX = { text: 200, players: 16, cards: 1000, steps: 10_000 };

function buildSchema(isHoldem: boolean): z.ZodType<HandRecord> {
  const text = z.string().max(MAX.text);
  const count = z.int().min(0);
  const digest = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits');
  const card = z.custom<Card>(isCard, 'must be a card such as AD or TS');
  const cards = z.array(card).max(MAX.cards);
  const someCards = z.array(card.nullable()).max(MAX.cards);
  const positions = z.array(count).max(MAX.players);

  const player = z.object({
    playerId: text,
    name: text,
    seat: count.nullable(),
    bot: z.boolean(),
    program: z.literal(true).optional(),
    startChips: count,
    status: z.enum(Object.values(games).flatMap(({ statuses }) => statuses)),
    stake: count,
    payout: count,
    outcome: z.enum(['win', 'lose', 'draw']).nullable(),
    endChips: count,
  });
  const step = z.xor(
    [
      z.object({
        position: count,
        move: text,
        amount: count.optional(),
        cause: z.enum(['timeout', 'left', 'broke']).optional(),
      }),
      z.object({ position: count, chips: count }),
    ],
    'must be a position with a move, or a position with chips',
  );

  const anyRecord = z.object({
    format: z.literal([1, 2, HAND_RECORD_FORMAT]),
    id: text,
    tableId: text,
    tableName: text,
    private: z.boolean(),
    handNumber: z.int().min(1),
    endedAt: text,
    commitment: digest,
    serverSeed: digest,
    clientSeeds: z
      .array(z.string().regex(/^([0-9a-f]{32})?$/, 'must be empty or 32 lower-case hex digits'))
      .max(MAX.players),
    shoe: z.array(cards).max(MAX.cards).nullable(),
    steps: z.array(step).max(MAX.steps),
    pots: z.array(z.object({ chips: count, contenders: positions, winners: positions })).max(MAX.players),
    stopped: z.enum(STOP_REASONS).nullable(),
  });
  if (isHoldem) {
    return anyRecord.extend({
      game: z.literal('holdem'),
      ...{ smallBlind: count, bigBlind: count, ante: count, minBuyIn: count, maxBuyIn: count },
      freeChips: z.boolean(),
      blinds: z.object({ button: count, small: count.nullable(), big: count, posted: positions }),
      board: cards,
      seals: z.array(digest).max(MAX.cards),
      salts: z.record(
        z.string().length(2),
        z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 lower-case hex digits'),
      ),
      cards: someCards,
      players: z.array(player.extend({ cards: someCards, shown: z.boolean() })).max(MAX.players),
    });
  }
  return anyRecord.extend({
    game: game.exclude(['holdem']),
    ...{ minBet: count, maxBet: count, dealerBet: count, decks: count },
    dealer: z.enum(['house', 'players']).optional(),
    mustPlay: z.literal(true).optional(),
    forfeits: z.literal(true).optional(),
    cards,
    players: z.array(player.extend({ cards, total: z.int().nullable() })).max(MAX.players),
  });
}

function problemWithFormat(input: unknown): string | null {
  const format = typeof input === 'object' && input !== null && 'format' in input ? input.format : undefined;
  if (typeof format !== 'number')
    return 'It has no format number. A record is what GET /api/hands/ID returns.';
  return format > HAND_RECORD_FORMAT
    ? `It is in format ${format}, and this Baize reads up to format ${HAND_RECORD_FORMAT}. Use a newer Baize.`
    : null;
}

/** Checks the shape of a hand record, not its truth. Fields that this version doesn't know are dropped. */
export function parseHandRecord(
  input: unknown,
): { ok: true; record: HandRecord } | { ok: false; problems: string[] } {
  const problem = problemWithFormat(input);
  if (problem) return { ok: false, problems: [problem] };
  // Built here, so that a page that never reads a record does not carry the schema.
  const isHoldem = z.object({ game: z.literal('holdem') }).safeParse(input).success;
  const result = buildSchema(isHoldem).safeParse(input, {
    error: (issue) => (issue.input === undefined ? 'must be present' : undefined),
  });
  if (result.success) return { ok: true, record: result.data };
  const problems = result.error.issues.map(({ path, message }) => {
    const field = z.core.toDotPath(path);
    return message.startsWith('must') ? `${field} ${message}.` : `${field} is not valid (${message}).`;
  });
  return { ok: false, problems };
}

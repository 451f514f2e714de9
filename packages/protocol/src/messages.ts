import { BOT_STRENGTHS } from '@baize/rules';
import { z } from 'zod';
import { contestMessageSchemas } from './contests.js';
import * as field from './fields.js';
import { MAX_LENGTH } from './lengths.js';
import { REACTIONS } from './talk.js';

export const handshakeSchema = z.object({
  protocol: z.int(),
  token: z.string().max(200).nullish(),
});

const switches = {
  chat: z.boolean().optional(),
  spectators: z.boolean().optional(),
  hints: z.boolean().optional(),
};

const tableRequest = z.strictObject({
  game: field.game,
  name: field.text(MAX_LENGTH.tableName).min(1, 'must not be empty').optional(),
  seats: z.int().optional(),
  minBet: field.chips.optional(),
  maxBet: field.chips.optional(),
  dealerBet: field.chips.optional(),
  smallBlind: field.chips.optional(),
  bigBlind: field.chips.optional(),
  ante: z.int().optional(),
  minBuyIn: field.chips.optional(),
  maxBuyIn: field.chips.optional(),
  freeChips: z.boolean().optional(),
  decks: z.int().optional(),
  carryOver: z.boolean().optional(),
  turnSeconds: z.int().optional(),
  private: z.boolean().optional(),
  dealer: z.enum(['house', 'players']).optional(),
  waitForHost: z.boolean().optional(),
  ...switches,
});

const command = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({ id: field.commandId, tableId: field.tableId, ...shape });

/** The messages that change a table. Each takes effect once for its id, however often it is sent. */
const tableCommandSchemas = {
  sit: command({
    seat: field.seat.optional(),
    invite: field.invite.optional(),
    buyIn: field.chips.optional(),
  }),
  topUp: command({ chips: field.chips.optional() }),
  show: command({ handNumber: z.int().min(1) }),
  leave: command({}),
  ready: command({
    handNumber: z.int().min(1),
    seed: field.seed.optional(),
    seedOnly: z.boolean().optional(),
    waitForBlind: z.boolean().optional(),
  }),
  sitOut: command({}),
  move: command({ turn: z.string().max(24), move: z.string().max(16), amount: field.chips.optional() }),
  configure: command({ paused: z.boolean().optional(), ...switches }),
  start: command({}),
  replaceInvite: command({ invite: field.invite.optional() }),
  addBot: command({ seat: field.seat.optional(), strength: z.enum(BOT_STRENGTHS).optional() }),
  remove: command({ playerId: field.playerId }),
  handOver: command({ playerId: field.playerId }),
};

/** Every message that a client can send, by its event's name. */
export const messageSchemas = {
  ...tableCommandSchemas,
  ...contestMessageSchemas,
  createTable: z.strictObject({ id: field.commandId, options: tableRequest }),
  watch: z.strictObject({ tableId: field.tableId, invite: field.invite.optional() }),
  unwatch: z.strictObject({ tableId: field.tableId }),
  listSpectators: z.strictObject({ tableId: field.tableId }),
  react: z.strictObject({ tableId: field.tableId, reaction: z.enum(REACTIONS) }),
  watchLobby: z.strictObject({}),
  unwatchLobby: z.strictObject({}),
  chat: z.strictObject({
    tableId: field.tableId,
    text: field.text(MAX_LENGTH.chat).min(1, 'must not be empty'),
  }),
};

export type Handshake = z.infer<typeof handshakeSchema>;
export type TableCommandName = keyof typeof tableCommandSchemas;
export type MessageName = keyof typeof messageSchemas;
export type Message<Name extends MessageName> = z.infer<(typeof messageSchemas)[Name]>;

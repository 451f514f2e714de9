// A hold'em record is stored with everyone's cards. Only what these functions give may leave the server.
import { inOrderDealt } from '../games/holdem/dealing.js';
import type { HandRecord } from '../hand/record.js';
import { saltsOf } from '../seals.js';

/** A record as one account may see it, or anyone (null): with the cards that were shown, and their own. */
export function recordFor(record: HandRecord, viewerId: string | null): HandRecord {
  if (!('seals' in record)) return record;
  const players = record.players.map((player) =>
    player.shown || player.playerId === viewerId
      ? player
      : { ...player, cards: player.cards.map(() => null) },
  );
  const cards = inOrderDealt({ players, board: record.board });
  return { ...record, players, cards, salts: saltsOf(record.salts, cards) };
}

/** A stored record once one of its players has shown their cards after the hand. */
export const withShown = (record: HandRecord, playerId: string): HandRecord => ({
  ...record,
  players: record.players.map((player) =>
    player.playerId === playerId ? { ...player, shown: true } : player,
  ),
});

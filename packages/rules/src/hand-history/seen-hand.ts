import { markedName } from '../bot-mark.js';
import { type Card, rankOf, suitOf } from '../cards.js';
import type { HoldemRecord, RecordedPlayer } from '../hand/record.js';
import type { Hand, HandEvent } from '../hand/types.js';
import { playRecord } from '../records/replay.js';
import { recordFor } from '../records/secrecy.js';

/** A finished hand as one viewer may know it. */
export interface SeenHand {
  record: Omit<HoldemRecord, 'cards' | 'salts'>;
  /** Without the cards that were shown after the hand had ended. */
  events: HandEvent[];
  /** By position: the round in which they folded, if they did. */
  foldedIn: Hand['players'][number]['foldedIn'][];
}

/** Names are other people's text: they must not add a line, or command the terminal that shows the file. */
const plain = (text: string) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');

export function seenHand(stored: HoldemRecord, viewerId: string | null): SeenHand {
  const seen = recordFor(stored, viewerId);
  const played = playRecord(seen);
  if (!played.ok) throw new Error(`Hand ${stored.id} cannot be replayed. ${played.problem}`);
  const events = played.frames.flat();
  const players = seen.players.map((player): RecordedPlayer => ({
    ...player,
    name: plain(markedName(player)),
  }));
  return {
    record: { ...stored, tableName: plain(stored.tableName), players },
    events: events.slice(
      0,
      events.findIndex(({ type }) => type === 'ended'),
    ),
    foldedIn: played.hand.players.map(({ foldedIn }) => foldedIn),
  };
}

/** Both formats write `Ah` and `Tc`. */
export const cardCode = (card: Card | null): string =>
  card ? rankOf(card) + suitOf(card).toLowerCase() : '??';

/** Both count seats from 1. */
export const seatNumber = ({ seat }: RecordedPlayer): number => (seat ?? 0) + 1;

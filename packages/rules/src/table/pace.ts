import { games } from '../games/index.js';
import type { GameId } from '../hand/types.js';
import type { TableEvent } from './view-types.js';

const BOARD_CARD_MS = 250;

/** How long clients take to show the cards in some events. That time is not taken from the player who is asked next. */
export function dealingMs(game: GameId, events: readonly TableEvent[]): number {
  let ms = 0;
  for (const event of events) {
    if (event.type === 'dealt') ms += games[game].pace.cardMs;
    else if (event.type === 'board') ms += BOARD_CARD_MS * event.cards.length;
  }
  return ms;
}

/** How long a result is left for people to read: one in which cards were compared, and one in which all but one gave up. */
const READING_MS = { compared: 4000, uncontested: 3000 };
const SHOWING_MS = 600;
/** The suspense of each street that is dealt to hands that are all in. */
const RUN_OUT_MS = 1400;

/** How long clients take to show the events that end a hand, and its result. Only the reading can be cut short. */
export function resultMs(game: GameId, events: readonly TableEvent[], maxReadingMs: number): number {
  const count = (kind: TableEvent['type']) => events.filter(({ type }) => type === kind).length;
  const reading = Math.min(maxReadingMs, READING_MS[count('revealed') > 0 ? 'compared' : 'uncontested']);
  return dealingMs(game, events) + count('revealed') * SHOWING_MS + count('board') * RUN_OUT_MS + reading;
}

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

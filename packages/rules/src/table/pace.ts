import { games } from '../games/index.js';
import type { GameId } from '../hand/types.js';
import type { TableEvent } from './view-types.js';

/** How long clients take to show the cards in some events. That time is not taken from the player who is asked next. */
export const dealingMs = (game: GameId, events: readonly TableEvent[]): number =>
  events.reduce((ms, event) => ms + (event.type === 'dealt' ? games[game].pace.cardMs : 0), 0);

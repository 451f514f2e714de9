import type { Card } from '../cards.js';
import { entrantOf, isHouse } from './roles.js';
import type { HandOpening, HandPlayer, HandView } from './types.js';

export const openingView = <Face extends Card | null>(opening: HandOpening): HandView<Face> => ({
  id: opening.id,
  number: opening.number,
  commitment: opening.commitment,
  clientSeeds: opening.clientSeeds,
  shoe: opening.shoe,
  players: opening.entrants.map((entrant) => ({
    ...entrantOf(entrant),
    chips: entrant.startChips,
    stake: 0,
    status: 'playing',
    cards: [],
    faceDown: 0,
  })),
  round: 0,
  caller: null,
  turn: null,
  steps: [],
  result: null,
});

function cardsSeenBy(viewerId: string | null, player: HandPlayer): HandPlayer['cards'] {
  const cards = player.cards.slice();
  if (player.playerId === viewerId && !isHouse(player)) return cards;
  for (let index = 0; index < player.faceDown; index++) cards[index] = null;
  return cards;
}

/** What one viewer may know of a hand. It names each field, so that a new secret stays out by default. */
export const viewHand = (hand: HandView, viewerId: string | null): HandView => ({
  id: hand.id,
  number: hand.number,
  commitment: hand.commitment,
  clientSeeds: hand.clientSeeds,
  shoe: hand.shoe,
  players: hand.players.map((player) => ({
    ...entrantOf(player),
    chips: player.chips,
    stake: player.stake,
    status: player.status,
    cards: cardsSeenBy(viewerId, player),
    faceDown: player.faceDown,
  })),
  round: hand.round,
  caller: hand.caller,
  turn: hand.turn,
  steps: hand.steps,
  result: hand.result,
});

import { type Card, freshCards } from '../../cards.js';
import type { HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { ROUNDS } from './values.js';

/** The cards of a packet that a view does not show, and the position that gets each of those that are dealt from it. */
export interface Unseen {
  cards: Card[];
  holders: number[];
}

/** Follows the whole deal through the shoe, supposing that nobody else quits. */
export function unseenPackets(hand: HandView, decks: number): Unseen[] {
  const shoe = hand.shoe ?? [freshCards(decks)];
  const packets = shoe.map((cards): Unseen => ({ cards: [...cards], holders: [] }));
  const sources = packets.flatMap((packet) => packet.cards.map(() => packet));
  let dealt = 0;
  for (let index = 0; index <= ROUNDS; index++) {
    hand.players.forEach(({ cards, status }, holder) => {
      if (status === 'quit' && index >= cards.length) return;
      const packet = itemAt(sources, dealt++);
      const card = cards[index];
      if (card) packet.cards = packet.cards.filter((_, at, all) => at !== all.indexOf(card));
      else packet.holders.push(holder);
    });
  }
  return packets.filter(({ holders }) => holders.length > 0);
}

import { itemAt } from '../invariant.js';
import type { Refusal } from '../refusal.js';
import { saltsOf } from '../seals.js';
import type { Draft } from './draft.js';
import { refusalTo } from './offers.js';
import type { Person } from './types.js';

/** Turns up a player's cards after their hand. */
export function show(draft: Draft, person: Person, handNumber: number): Refusal | null {
  const { state } = draft;
  const { hand } = state;
  const refusal = refusalTo.show(state, person, handNumber);
  if (refusal || !hand) return refusal;
  const position = hand.players.findIndex(({ playerId }) => playerId === person.playerId);
  const player = itemAt(hand.players, position);
  if (player.faceDown === 0) return null;
  const { cards } = player;
  state.hand = { ...hand, players: hand.players.with(position, { ...player, faceDown: 0 }) };
  draft.events.push({ type: 'revealed', position, cards, salts: saltsOf(hand.salts, cards) });
  draft.shown = { handId: hand.id, playerId: person.playerId };
  return null;
}

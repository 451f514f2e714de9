import type { HandPlayer, HandView, Odds } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { showdownChances } from '../../poker/index.js';
import { seenCards } from './showdown.js';

export const isLive = ({ status }: HandPlayer): boolean => status === 'playing' || status === 'allIn';

/** The chances against everyone who has not folded. A hand that the seat cannot see may be any two unseen cards. */
export function odds({ players, board = [] }: HandView, position: number): Odds | null {
  const me = itemAt(players, position);
  if (!isLive(me)) return null;
  const rivals = players
    .filter((player) => player !== me && isLive(player))
    .map(({ cards }) => seenCards(cards));
  const shown = rivals.filter((cards) => cards.length === 2);
  const { estimate, hands } = showdownChances({
    hands: [seenCards(me.cards), ...shown],
    board,
    unknown: rivals.length - shown.length,
  });
  const { win, draw, lose } = itemAt(hands, 0);
  return [{ move: null, win, draw, lose, ...(estimate && { estimate }) }];
}

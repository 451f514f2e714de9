import type { Card } from '../../cards.js';
import type { HoldemExplanation } from '../../hand/explanation.js';
import type { HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { pokerLabel, strengthOf } from '../../poker/index.js';
import { awardPots } from '../../pots.js';
import type { HoldemPlay } from './betting.js';

/** Below every real hand. */
const UNSEEN = -1;

/** In a replay, a hand that is not known is taken to have lost. Only its owner can check that it did. */
function strengthAt(play: HoldemPlay, position: number): number {
  const { board = [], unknown } = play.hand;
  const { cards } = play.player(position);
  return unknown?.some((card) => cards.includes(card)) ? UNSEEN : strengthOf(cards.concat(board));
}

/** Each in turn shows a hand that equals or beats those shown, and mucks any other. Nobody is all in, so there is one pot. */
export function showDown(play: HoldemPlay, inOrder: number[]): void {
  let best = UNSEEN;
  for (const position of inOrder) {
    const strength = strengthAt(play, position);
    if (strength >= best) play.reveal(position);
    else play.setStatus(position, 'mucked');
    best = Math.max(best, strength);
  }
  payOut(play);
}

export function payOut(play: HoldemPlay): void {
  const { players } = play.hand;
  const strengths = players.map(({ status, faceDown }, position) =>
    status === 'folded' ? null : faceDown > 0 ? UNSEEN : strengthAt(play, position),
  );
  const stakes = players.map(({ stake }) => stake);
  play.finish(awardPots(stakes, strengths));
}

export const seenCards = (cards: readonly (Card | null)[]): Card[] => cards.filter((card) => card !== null);

export function explain(hand: HandView, position: number): HoldemExplanation {
  const { players, board = [], result } = hand;
  const { status, cards, foldedIn = hand.round } = itemAt(players, position);
  if (status === 'folded') return { reason: 'folded', round: foldedIn };
  if (status === 'mucked') return { reason: 'mucked' };
  if (players.every((player, other) => other === position || player.status === 'folded'))
    return { reason: 'othersFolded' };
  const label = pokerLabel([...seenCards(cards), ...board]);
  const [main, ...sides] = result?.pots ?? [];
  if (main?.winners.includes(position))
    return { reason: main.winners.length > 1 ? 'splitPot' : 'bestHand', label };
  return { reason: sides.some(({ winners }) => winners.includes(position)) ? 'sidePot' : 'beaten', label };
}

import { type PokerLabel, pokerLabelText } from '../poker/index.js';
import { sentence } from '../refusal.js';

export type HighLowExplanation =
  | { reason: 'quit'; round: number }
  | { reason: 'othersQuit' }
  | { reason: 'highest' | 'tiedHighest'; total: number }
  | { reason: 'below' | 'belowButSidePot'; total: number; best: number };

export type PontoonExplanation =
  | { reason: 'satOut' | 'forfeited' | 'othersQuit' | 'fiveCards' | 'dealerFiveCards' }
  | { reason: 'bust' | 'stood' | 'dealerBust'; total: number }
  | { reason: 'beatsDealer' | 'belowDealer' | 'equalsDealer'; total: number; dealer: number };

export type HoldemExplanation =
  | { reason: 'folded'; round: number }
  | { reason: 'othersFolded' | 'mucked' }
  | { reason: 'bestHand' | 'splitPot' | 'sidePot' | 'beaten'; label: PokerLabel };

/** Why a finished hand ended as it did for one player. */
export type Explanation = HighLowExplanation | PontoonExplanation | HoldemExplanation;

/** What a player's cards amount to: a sum, which is partial while one is hidden, or a poker hand and its best cards. */
export type HandLabel = { total: number; partial: boolean } | { best: PokerLabel };

const CLAUSES: Record<Exclude<Explanation['reason'], 'folded'>, string> = {
  quit: 'quit in round {round}',
  othersQuit: 'everyone else quit',
  highest: 'the highest sum, {total}',
  tiedHighest: 'tied for the highest sum, {total}',
  below: '{total} is below {best}',
  belowButSidePot: '{total} is below {best}, but best in a side pot',
  satOut: 'sat this hand out',
  forfeited: 'did not stake, and forfeited the least stake',
  fiveCards: 'five cards without going bust',
  dealerFiveCards: 'the dealer drew five cards without going bust',
  bust: 'bust with {total}',
  stood: 'stood on {total}',
  dealerBust: 'the dealer went bust with {total}',
  beatsDealer: "{total} beats the dealer's {dealer}",
  belowDealer: "{total} is below the dealer's {dealer}",
  equalsDealer: "{total} equals the dealer's {dealer}",
  othersFolded: 'everyone else folded',
  mucked: 'beaten, and did not show',
  bestHand: 'the best hand, {label}',
  splitPot: 'shared the pot with {label}',
  sidePot: 'best in a side pot with {label}',
  beaten: 'beaten with {label}',
};
const STREETS = ['before the flop', 'on the flop', 'on the turn', 'on the river'];

/** An explanation in English, as a clause that names nobody but the dealer. */
export function explanationText(explanation: Explanation): string {
  if (explanation.reason === 'folded') return `folded ${STREETS[explanation.round - 1]}`;
  const params = 'label' in explanation ? { label: pokerLabelText(explanation.label) } : explanation;
  return sentence(CLAUSES[explanation.reason], params);
}

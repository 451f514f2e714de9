// A hand's events in English, for a record's text and the terminal. The page has its own words, which are translated.
import { type Card, rankOf, type Suit, suitOf } from '../cards.js';
import type { Cause, ForcedBet, HandEvent, Status, StopReason } from '../hand/types.js';

const SUIT_SIGNS: Record<Suit, string> = { S: '♠', H: '♥', C: '♣', D: '♦' };
export const CAUSE_WORDS: Record<Cause, string> = {
  timeout: 'out of time',
  left: 'has left',
  broke: 'out of chips',
};
const STATUSES: Record<Status, string> = {
  playing: 'plays on',
  allIn: 'is all in',
  quit: 'quits',
  stood: 'stands',
  bust: 'is bust',
  won: 'wins outright',
  out: 'sits the hand out',
  folded: 'folds',
  mucked: 'mucks',
};
const FORCED_BETS: Record<ForcedBet, string> = {
  ante: 'an ante',
  small: 'the small blind',
  big: 'the big blind',
  post: 'a big blind to come in',
};
export const STOP_SENTENCES: Record<StopReason, string> = {
  noStakes: 'Nobody staked, so nothing was dealt.',
  fault: 'The server stopped this hand and returned every stake.',
  restored: 'The room went back to earlier data, so this hand was stopped and every stake returned.',
};
export const STREET_NAMES = ['Before the flop', 'Flop', 'Turn', 'River'] as const;

export const cardsText = (cards: readonly (Card | null)[]): string =>
  cards.map((card) => (card ? rankOf(card).replace('T', '10') + SUIT_SIGNS[suitOf(card)] : '??')).join(' ');

/** Most moves show in what they do, which is a bet, a card or a new status. */
function moveText({ move, amount, cause }: HandEvent & { type: 'moved' }): string | null {
  const why = cause && (cause === 'left' ? CAUSE_WORDS[cause] : `is ${CAUSE_WORDS[cause]}`);
  if (move === 'forfeit') return `${why} and forfeits`;
  if (move === 'check') return why ? `${why} and checks` : 'checks';
  return why ?? (move === 'raise' ? `makes it ${amount}` : null);
}

/** What happens to the player whom an event is about, to follow their name. */
export function deedText(event: HandEvent): string | null {
  switch (event.type) {
    case 'dealt':
      return `is dealt ${event.card ? cardsText([event.card]) : 'a card'}${event.faceDown ? ' face down' : ''}`;
    case 'caller':
      return `has the call with ${cardsText([event.card])}`;
    case 'moved':
      return moveText(event);
    case 'chips':
      return `now has ${event.chips}, after a change away from this table`;
    case 'bet':
      return event.forced ? `posts ${FORCED_BETS[event.forced]}, ${event.amount}` : `puts in ${event.amount}`;
    case 'returned':
      return `takes back ${event.amount} that nobody matched`;
    case 'status':
      return STATUSES[event.status];
    case 'revealed':
      return `turns up ${cardsText(event.cards)}`;
    default:
      return null;
  }
}

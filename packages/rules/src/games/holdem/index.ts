import type { Game } from '../../hand/game.js';
import type { HoldemRules } from '../../hand/rules.js';
import type { HandView, Plan } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { pokerLabel } from '../../poker/index.js';
import { botMove } from './bot.js';
import { apply, BOARD_CARDS, HOLE_CARDS, start } from './dealing.js';
import { odds } from './odds.js';
import { RANKED_BUY_IN, resolve } from './options.js';
import { explain, seenCards } from './showdown.js';

function plans(
  { players, number: handNumber, round, result }: HandView,
  position: number,
  { bigBlind }: HoldemRules,
): Plan[] {
  const { status, bet = 0, chips } = itemAt(players, position);
  if (result || status !== 'playing') return [];
  const price = Math.max(round === 1 ? bigBlind : 0, ...players.map((player) => player.bet ?? 0));
  const stay =
    price > bet
      ? ({ move: 'call', chips: Math.min(price - bet, chips) } as const)
      : ({ move: 'check' } as const);
  return [
    { ...stay, handNumber, round },
    { move: 'checkOrFold', handNumber, round },
  ];
}

export const holdem: Game<HoldemRules> = {
  title: 'Texas Hold’em',
  minPlayers: 2,
  maxPlayers: 9,
  playersCanDeal: false,
  decks: [1],
  carriesOver: false,
  dealerBets: false,
  maxCardsEach: HOLE_CARDS,
  sharedCards: BOARD_CARDS,
  isSealed: true,
  statuses: ['playing', 'allIn', 'folded', 'mucked'],
  pace: { turnsInHand: (players) => 1 + 2 * players, cardMs: 80 },
  contest: { tableSize: 9, rotates: true },

  stakeOptions: ['smallBlind', 'bigBlind', 'ante', 'minBuyIn', 'maxBuyIn', 'freeChips'],
  resolve,
  leastToPlay: () => 1,
  balanceNeeded: ({ freeChips, minBuyIn }) => (freeChips ? 0 : minBuyIn),
  isRanked: ({ freeChips, maxBuyIn }) => !freeChips && maxBuyIn <= RANKED_BUY_IN,

  start,
  apply,
  // Checking for someone who has left could show their cards, or win chips for a stack that is out of play.
  whenAway: ({ hand }, _position, cause) => ({
    move: cause !== 'left' && hand.turn?.choices[0]?.move === 'check' ? 'check' : 'fold',
  }),
  whenBroke: () => null,
  botMove,
  hasBotStrengths: true,
  plans,
  odds,
  label: (cards, board = []) =>
    cards.length < HOLE_CARDS || cards.includes(null)
      ? null
      : { best: pokerLabel([...board, ...seenCards(cards)]) },
  explain,
  leaving: () => 'folds',
};

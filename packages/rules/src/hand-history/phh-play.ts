import type { Card } from '../cards.js';
import { HOLE_CARDS } from '../games/holdem/dealing.js';
import { games } from '../games/index.js';
import { checkMove } from '../hand/choices.js';
import { applyMove, startHand } from '../hand/flow.js';
import type { Play } from '../hand/play.js';
import type { Hand, Move } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { deckOf, type PhhAction } from './phh-actions.js';
import type { PhhHand } from './phh-fields.js';
import { cardCode } from './seen-hand.js';

const FLOP_CARDS = 3;
const BOARD = -1;

/**
 * Follows a hand's actions with the rules. Those deal and show unasked, so they run ahead of the file, and the
 * dealer's actions are checked against what they have done. Each method returns what is wrong, or null.
 */
export class PhhPlay {
  readonly #play: Play;
  readonly #dealt = new Set<number>();
  readonly #holders = new Map<Card, number>();
  #boardTold = 0;

  constructor({ rules, blinds, stacks }: PhhHand, actions: PhhAction[]) {
    const entrants = stacks.map((startChips, seat) => {
      const name = `p${seat + 1}`;
      return { playerId: name, name, seat, bot: true, startChips };
    });
    const opening = { id: '', number: 1, commitment: '', clientSeeds: [], shoe: null, entrants, blinds };
    const secrets = { serverSeed: '', ...deckOf(actions, stacks.length) };
    this.#play = startHand(games.holdem, opening, secrets, rules, { events: [], secrets: [] });
  }

  get hand(): Hand {
    return this.#play.hand;
  }

  get #isBoardDue(): boolean {
    return this.#boardTold < (this.hand.board?.length ?? 0);
  }

  get isOver(): boolean {
    return this.hand.result !== null && !this.#isBoardDue && this.#dealt.size === this.hand.players.length;
  }

  take(action: PhhAction): string | null {
    const { players } = this.hand;
    if (action.kind === 'comment') return null;
    if (action.kind === 'unreadable')
      return `This is no action of hold'em, such as "d db Ah", "p1 cc" or "p2 cbr 6".`;
    if ('position' in action && !players[action.position]) return `The players are p1 to p${players.length}.`;
    if (action.kind === 'deal') return this.#deal(action.position, action.cards);
    const undealt = players.find((_, position) => !this.#dealt.has(position));
    if (undealt) return `${undealt.name} has not been dealt cards yet.`;
    switch (action.kind) {
      case 'board':
        return this.#board(action.cards);
      case 'show':
        return this.#bettingGoesOn() ?? this.#show(action.position, action.cards);
      case 'muck':
        return this.#bettingGoesOn() ?? this.#muck(action.position);
      case 'raise':
        return this.#move(action.position, { move: 'raise', amount: action.amount });
      case 'fold':
        return this.#move(action.position, { move: 'fold' });
      case 'stay':
        return this.#move(action.position, { move: this.hand.turn?.choices[0]?.move ?? 'check' });
    }
  }

  #note(holder: number, cards: (Card | null)[], mayRepeat = false): string | null {
    for (const [index, card] of cards.entries()) {
      if (!card) continue;
      const isKnownHere = mayRepeat && this.#holders.get(card) === holder && cards.indexOf(card) === index;
      if (this.#holders.has(card) && !isKnownHere) return `${cardCode(card)} has been dealt already.`;
      this.#holders.set(card, holder);
    }
    return null;
  }

  #deal(position: number, cards: (Card | null)[]): string | null {
    if (this.#dealt.has(position)) return `p${position + 1} has been dealt cards already.`;
    this.#dealt.add(position);
    return cards.length === HOLE_CARDS ? this.#note(position, cards) : 'A player is dealt two cards.';
  }

  #board(cards: (Card | null)[]): string | null {
    if (!this.#isBoardDue) return this.#bettingGoesOn() ?? 'The hand is over.';
    if (cards.length !== (this.#boardTold === 0 ? FLOP_CARDS : 1))
      return 'The flop is three cards, and the turn and the river are one each.';
    this.#boardTold += cards.length;
    return this.#note(BOARD, cards);
  }

  #bettingGoesOn(): string | null {
    const { turn } = this.hand;
    return turn && `The betting is not over: p${itemAt(turn.positions, 0) + 1} is to act.`;
  }

  #show(position: number, cards: (Card | null)[]): string | null {
    const problem = this.#note(position, cards, true);
    const held = [...this.#holders.values()].filter((holder) => holder === position);
    return held.length > HOLE_CARDS ? `These are not the cards that p${position + 1} was dealt.` : problem;
  }

  #muck(position: number): string | null {
    const wins = this.hand.result?.pots.some(
      (pot) => pot.contenders.length > 1 && pot.winners.includes(position),
    );
    return wins ? `p${position + 1} mucks a hand that the rules pay.` : null;
  }

  #move(position: number, move: Move): string | null {
    const { turn } = this.hand;
    if (!turn) return 'The betting is over.';
    if (this.#isBoardDue) return "The street's betting is over, and the board is to be dealt.";
    if (!turn.positions.includes(position)) return `It is p${itemAt(turn.positions, 0) + 1}'s turn.`;
    if (checkMove(turn, this.#play.player(position).chips, move)) {
      const { min, max } = turn.choices.find((choice) => choice.move === 'raise') ?? {};
      if (min === undefined) return `p${position + 1} may not bet or raise here.`;
      const range = min === max ? `only ${min}` : `a whole number from ${min} to ${max}`;
      return `p${position + 1} may bet or raise to ${range}.`;
    }
    applyMove(games.holdem, this.#play, position, move);
    return null;
  }
}

import { freshCards } from '../../cards.js';
import type { SumRules } from '../../hand/rules.js';
import type { Chances, HandView, Odds } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { BEST_TOTAL, cardValue, DEALER_STANDS_ON, MAX_CARDS, total } from './values.js';

const WON: Chances = { win: 1, draw: 0, lose: 0 };
const DRAWN: Chances = { win: 0, draw: 1, lose: 0 };
const LOST: Chances = { win: 0, draw: 0, lose: 1 };

/** What a stake of one is worth. */
export const edgeOf = ({ win, lose }: Chances): number => win - lose;

/**
 * Plays out every order of the cards that a seat has not seen. The dealer's hidden card counts as one still
 * to be drawn, and other players' draws are left out: neither changes the chance of any card.
 */
class Unseen {
  readonly #copiesByValue: number[] = Array.from({ length: 12 }, () => 0);
  #count: number;
  readonly #dealerShows: { total: number; cards: number };

  constructor({ players }: HandView, decks: number) {
    for (const card of freshCards(decks)) this.#adjust(cardValue(card), 1);
    for (const card of players.flatMap(({ cards }) => cards)) if (card) this.#adjust(cardValue(card), -1);
    this.#count = sum(this.#copiesByValue);
    const shown = itemAt(players, players.length - 1).cards.filter((card) => card !== null);
    this.#dealerShows = { total: total(shown), cards: shown.length };
  }

  stand(mine: number): Chances {
    return this.#dealerPlays(mine, this.#dealerShows.total, this.#dealerShows.cards);
  }

  hit(mine: number, cards: number): Chances {
    return this.#draw((value) => this.#bestPlay(mine + value, cards + 1));
  }

  #bestPlay(mine: number, cards: number): Chances {
    if (mine > BEST_TOTAL) return LOST;
    if (cards === MAX_CARDS) return WON;
    const standing = this.stand(mine);
    if (mine === BEST_TOTAL) return standing;
    const hitting = this.hit(mine, cards);
    return edgeOf(hitting) > edgeOf(standing) ? hitting : standing;
  }

  #dealerPlays(mine: number, dealers: number, cards: number): Chances {
    if (dealers > BEST_TOTAL) return WON;
    if (cards === MAX_CARDS) return LOST;
    if (dealers >= DEALER_STANDS_ON) return mine > dealers ? WON : mine < dealers ? LOST : DRAWN;
    return this.#draw((value) => this.#dealerPlays(mine, dealers + value, cards + 1));
  }

  #draw(then: (value: number) => Chances): Chances {
    const chances = { win: 0, draw: 0, lose: 0 };
    const count = this.#count--;
    this.#copiesByValue.forEach((copies, value) => {
      if (copies <= 0) return;
      this.#copiesByValue[value] = copies - 1;
      const { win, draw, lose } = then(value);
      this.#copiesByValue[value] = copies;
      chances.win += (win * copies) / count;
      chances.draw += (draw * copies) / count;
      chances.lose += (lose * copies) / count;
    });
    this.#count = count;
    return chances;
  }

  #adjust(value: number, copies: number): void {
    this.#copiesByValue[value] = itemAt(this.#copiesByValue, value) + copies;
  }
}

/** Hitting, with the best play afterwards, against standing. A player who has stood has no move left. */
export function odds(hand: HandView, position: number, { decks }: SumRules): Odds | null {
  const { status, cards } = itemAt(hand.players, position);
  const mine = total(cards);
  if ((status !== 'playing' && status !== 'stood') || mine > BEST_TOTAL || cards.length === MAX_CARDS)
    return null;
  const unseen = new Unseen(hand, decks);
  if (status === 'stood' || mine === BEST_TOTAL) return [{ move: null, ...unseen.stand(mine) }];
  return [
    { move: 'hit', ...unseen.hit(mine, cards.length) },
    { move: 'stand', ...unseen.stand(mine) },
  ];
}

import {
  type Card,
  type GameId,
  type HandPlayer,
  type HandView,
  isRed,
  markedName,
  rankName,
  suitName,
  sum,
  totalOf,
} from '@baize/rules';
import { type Line, type Span, toned } from '../screen.js';

export const potLine = ({ players }: HandView): Line =>
  `Bet on table: ${sum(players.map(({ stake }) => stake))}`;

/** Writes hands the way the console games always have. */
export class Notation {
  constructor(
    private readonly game: GameId,
    private readonly signedValues: boolean,
  ) {}

  /** The hands that are still in play, the dealer's first. */
  hands({ players }: HandView): Line[] {
    return [...players.slice(-1), ...players.slice(0, -1)]
      .filter(({ status, cards }) => status !== 'quit' && cards.length > 0)
      .flatMap((player) => this.hand(player));
  }

  hand(player: HandPlayer): Line[] {
    const { cards } = player;
    return [
      toned('bold', markedName(player)),
      cards.flatMap((card, index) => (index === 0 ? [this.#card(card)] : [' ', this.#card(card)])),
      `${cards.includes(null) ? 'Partial Value' : 'Value'}: ${totalOf(this.game, cards)}`,
      '',
    ];
  }

  #card(card: Card | null): Span {
    if (!card) return toned('dim', '<HIDDEN CARD>');
    const value = totalOf(this.game, [card]);
    const text = `<${suitName(card)} ${rankName(card)} (${this.signedValues && value > 0 ? '+' : ''}${value})>`;
    // Black would vanish on a dark terminal, and white on a light one.
    return toned(isRed(card) ? 'red' : 'cyan', text);
  }
}

import { type Card, type GameId, games } from '@baize/rules';
import { PlayingCard } from './playing-card.js';

/** With a true minus sign, which screen readers speak and which is as wide as the plus. */
const signed = (value: number): string => (value > 0 ? `+${value}` : value < 0 ? `−${-value}` : '0');

/** A card's value or a total. It carries a sign in games where some cards count against their holder. */
export const valueText = (game: GameId, value: number): string =>
  (games[game].cardValue?.('AS') ?? 0) < 0 ? signed(value) : String(value);

/** A card as a game shows it: with what it counts or, where cards have no values, with a large rank and suit. */
export function GameCard({ card, game }: { card: Card | null; game: GameId }) {
  const value = card ? games[game].cardValue?.(card) : undefined;
  return value === undefined ? (
    <PlayingCard card={card} isBold />
  ) : (
    <PlayingCard card={card} value={valueText(game, value)} />
  );
}

import { type Card, type GameId, games, rankName, suitName } from '@baize/rules';

/** With a true minus sign, which screen readers speak and which is as wide as the plus. */
const signed = (value: number): string => (value > 0 ? `+${value}` : value < 0 ? `−${-value}` : '0');

/** A card's value or a total. It carries a sign in games where some cards count against their holder. */
export const valueText = (game: GameId, value: number): string =>
  games[game].cardValue('AS') < 0 ? signed(value) : String(value);

export const cardName = (card: Card): string => `${rankName(card)} of ${suitName(card).toLowerCase()}s`;

import type { Card, GameId } from '@baize/rules';
import { GameCard } from '../cards/game-card.js';

interface Props {
  game: GameId;
  cards: (Card | null)[];
  caption?: string;
  /** Whether this is the hand that the picture is about. */
  marked?: boolean;
}

/** A few cards and a word under them. */
export function Example({ game, cards, caption, marked }: Props) {
  return (
    <span className={marked ? 'example example--marked' : 'example'}>
      <span className="example__cards">
        {cards.map((card, index) => (
          <GameCard key={index} card={card} game={game} />
        ))}
      </span>
      {caption && <span className="example__caption">{caption}</span>}
    </span>
  );
}

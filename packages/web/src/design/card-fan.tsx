import type { Card } from '@baize/rules';
import type { CSSProperties } from 'react';
import { PlayingCard } from '../cards/playing-card.js';
import './card-fan.css';

/** Cards spread as if held, for decoration. */
export function CardFan({ cards }: { cards: readonly (Card | null)[] }) {
  return (
    <span className="card-fan" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={index} style={{ '--place': index - (cards.length - 1) / 2 } as CSSProperties}>
          <PlayingCard card={card} />
        </span>
      ))}
    </span>
  );
}

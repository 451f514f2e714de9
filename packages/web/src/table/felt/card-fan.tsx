import { type Card, type GameId, type HandPlayer } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { type CSSProperties, useLayoutEffect, useRef, useState } from 'react';
import { GameCard } from '../../cards/game-card.js';
import { Icon } from '../../design/icon.js';
import './card-fan.css';
import { flyFromShoe } from './flights.js';

interface DealtCardProps {
  card: Card | null;
  game: GameId;
  index: number;
  isHidden: boolean;
  isCalling: boolean;
  /** Whether it is among the winning cards, once there are any. */
  isLit: boolean | undefined;
  isAnimated: boolean;
}

function DealtCard({ card, game, index, isHidden, isCalling, isLit, isAnimated }: DealtCardProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [arrival] = useState({ isAnimated, wasDown: card === null });
  useLayoutEffect(() => {
    if (arrival.isAnimated && ref.current) flyFromShoe(ref.current);
  }, [arrival]);
  return (
    <div
      ref={ref}
      className="fan__card"
      style={{ '--index': index } as CSSProperties}
      data-calling={isCalling || undefined}
      data-lit={isLit}
      data-turned={(arrival.wasDown && card !== null) || undefined}
    >
      <GameCard card={card} game={game} />
      {arrival.wasDown && card && (
        <div className="fan__back" aria-hidden="true">
          <GameCard card={null} game={game} />
        </div>
      )}
      {card && isHidden && (
        <span
          className="fan__secret"
          role="img"
          aria-label={t`hidden from the others`}
          title={t`Hidden from the others`}
        >
          <Icon name="lock" size="1em" />
        </span>
      )}
    </div>
  );
}

interface Props {
  player: HandPlayer;
  game: GameId;
  /** Whether the latest card is the one that gave its holder the call. */
  isCaller?: boolean;
  /** The cards that won the hand. */
  lit?: Card[];
  isAnimated: boolean;
}

export function CardFan({
  player: { cards, faceDown },
  game,
  isCaller = false,
  lit = [],
  isAnimated,
}: Props) {
  return (
    <div className="fan" style={{ '--count': cards.length } as CSSProperties}>
      {cards.map((card, index) => (
        <DealtCard
          key={index}
          {...{ card, game, index, isAnimated }}
          isLit={card && lit.length > 0 ? lit.includes(card) : undefined}
          isHidden={index < faceDown}
          isCalling={isCaller && index === cards.length - 1}
        />
      ))}
    </div>
  );
}

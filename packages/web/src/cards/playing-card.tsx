import { type Card, isRed, rankOf, suitOf } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { memo } from 'react';
import { cardName } from './card-words.js';
import { Court } from './court.js';
import { Pips } from './pips.js';
import { SuitMark } from './suit-mark.js';
import './playing-card.css';

const LATTICE = Array.from({ length: 24 }, (_, index) => {
  const [x, y] = [20 + 20 * (index % 4), 10 + 20 * Math.floor(index / 4)];
  return `M${x},${y}l10,10-10,10-10-10Zm0,7,3,3-3,3-3-3Z`;
}).join('');

function Back() {
  return (
    <>
      <rect x="5" y="5" width="90" height="130" rx="6" fill="#6e1f27" />
      <g fill="none" stroke="#e0b45a">
        <path d={LATTICE} opacity="0.4" />
        <rect x="10" y="10" width="80" height="120" rx="2" />
        <circle cx="50" cy="70" r="21" fill="#6e1f27" strokeWidth="1.6" />
      </g>
      <g color="#e0b45a">
        <SuitMark suit="S" x={50} y={69} size={24} />
      </g>
    </>
  );
}

/** All that a player needs is in the left-hand strip, which stays in sight when cards overlap. */
function Face({ card, value }: { card: Card; value: string | undefined }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const Middle = 'JQK'.includes(rank) ? Court : Pips;
  return (
    <>
      <text
        className="playing-card__rank"
        x="22"
        y="37"
        {...(rank === 'T' && { textLength: 35, lengthAdjust: 'spacingAndGlyphs' })}
      >
        {rank === 'T' ? '10' : rank}
      </text>
      <SuitMark suit={suit} x={22} y={60} size={28} />
      <g transform="translate(69 70)">
        <Middle rank={rank} suit={suit} />
      </g>
      {value && (
        <>
          <rect x="3" y="106" width="39" height="30" rx="7" fill="currentColor" />
          <text
            className="playing-card__value"
            x="22.5"
            y="130"
            {...(value.length > 2 && { textLength: 35, lengthAdjust: 'spacingAndGlyphs' })}
          >
            {value}
          </text>
        </>
      )}
    </>
  );
}

function BoldFace({ card }: { card: Card }) {
  const rank = rankOf(card);
  return (
    <>
      <text
        className="playing-card__rank playing-card__rank--bold"
        x={rank === 'T' ? 40 : 35}
        y="60"
        {...(rank === 'T' && { textLength: 70, lengthAdjust: 'spacingAndGlyphs' })}
      >
        {rank === 'T' ? '10' : rank}
      </text>
      <SuitMark suit={suitOf(card)} x={56} y={101} size={56} />
    </>
  );
}

interface PlayingCardProps {
  /** Null shows the back. */
  card: Card | null;
  /** What the card counts, to print on it. */
  value?: string;
  /** Has only its rank and suit, large enough to read on the smallest card. */
  isBold?: boolean;
  /** The width, in pixels or as a CSS length. Without it, the inherited `--card-width`. */
  size?: number | string;
}

export const PlayingCard = memo(function PlayingCard({ card, value, isBold, size }: PlayingCardProps) {
  return (
    <svg
      className={`playing-card${card && isRed(card) ? ' playing-card--red' : ''}${isBold ? ' playing-card--bold' : ''}`}
      data-suit={card ? suitOf(card) : undefined}
      viewBox="0 0 100 140"
      role="img"
      aria-label={card ? `${cardName(card)}${value ? `, ${value}` : ''}` : t`Face-down card`}
      style={{ width: size }}
    >
      <rect x="0.5" y="0.5" width="99" height="139" rx="9" fill="#f5efe0" stroke="#cfc5ad" />
      {!card ? <Back /> : isBold ? <BoldFace card={card} /> : <Face card={card} value={value} />}
    </svg>
  );
});

import { dealerOf, games } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { valueText } from '../../cards/game-card.js';
import { formatChips } from '../../design/chips.js';
import { CardFan } from './card-fan.js';
import { Clock } from './clock.js';
import './dealer-button.css';
import { seatFacts, type Sitter } from './seat-facts.js';
import { DealerButton, outcomeTag, seatLabel, SeatTag, Who } from './seat-parts.js';
import './seat.css';
import './rows-seat.css';
import type { Scene } from './stage.js';

export interface SeatProps {
  scene: Scene;
  sitter: Sitter;
  place: string;
  /** The seat's number. The house's dealer has none. */
  number: number | null;
}

/** A seat in a game where all of a player's cards are their own. */
export function Seat({ scene, sitter, place }: SeatProps) {
  const { view, isAnimated } = scene;
  const { hand, options } = view;
  const { occupant } = sitter;
  const { position, player, turn, outcome, tag, chips } = seatFacts(scene, sitter);
  const label = player?.cards.some(Boolean) ? games[options.game].label(player.cards) : null;
  const result = hand && outcomeTag(hand, position);

  return (
    <div
      className={`seat seat--${place}`}
      role="group"
      aria-label={seatLabel(sitter)}
      data-position={player && position}
      data-turn={turn ? true : undefined}
      data-outcome={outcome}
      data-out={player?.status === 'quit' || player?.status === 'bust' || undefined}
    >
      <div className="seat__plate">
        <Who {...{ view, sitter, chips }} />
        {label && 'total' in label && (
          <span className="seat__total" data-partial={label.partial || undefined}>
            <small>{label.partial ? t`Shows` : t`Total`}</small> {valueText(options.game, label.total)}
          </span>
        )}
        {occupant && hand && position === dealerOf(hand) && <DealerButton label={t`Dealer`} />}
        {turn && <span className="visually-hidden">{t`To play`}</span>}
      </div>
      <div className="seat__cards">
        {hand && player && (
          <CardFan
            key={hand.id}
            player={player}
            game={options.game}
            isCaller={!hand.result && hand.caller?.position === position}
            isAnimated={isAnimated}
          />
        )}
      </div>
      <div className="seat__tags">
        {result && <SeatTag {...result} />}
        {hand && player && player.stake > 0 && !hand.result && (
          <span className="seat__tag">
            <small>{t({ message: 'Bet', context: 'the chips that a player has put in' })}</small>{' '}
            {formatChips(player.stake)}
          </span>
        )}
        {turn?.deadline && <Clock {...{ turn, position }} turnSeconds={options.turnSeconds} />}
        {tag && !(turn?.deadline && tag.kind === 'calls') && (
          <SeatTag {...tag} isTick={!!result && tag.kind === 'ready'} />
        )}
      </div>
    </div>
  );
}

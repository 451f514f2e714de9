import { games, type HandView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../../../design/numbers.js';
import { isUnopened } from '../../../games/holdem/betting.js';
import { CATEGORY_NAMES, handName } from '../../../games/holdem/hand-names.js';
import {
  isLive,
  runOutChances,
  shownCards,
  shownLabel,
  winningCards,
} from '../../../games/holdem/showdown.js';
import { percent } from '../../../games/percent.js';
import { CardFan } from '../card-fan.js';
import { Clock } from '../clock.js';
import { seatFacts, type Tag } from '../seat-facts.js';
import { DealerButton, outcomeTag, seatLabel, SeatTag, Who } from '../seat-parts.js';
import type { SeatProps } from '../seat.js';

function chanceTag(hand: HandView, position: number): Tag | null {
  const chances = runOutChances(hand);
  const own = chances.find((chance) => chance.position === position);
  if (!own) return null;
  // A sample cannot show that something never or always happens.
  const share = own.estimate ? Math.max(0.01, Math.min(own.share, 0.99)) : own.share;
  return {
    kind: chances.every((other) => other.share <= own.share) ? 'ahead' : 'behind',
    text: (own.estimate ? '≈' : '') + percent(share, 0),
  };
}

/** What the cards say of a seat: its chances, what it won, or the hand that it showed. */
function cardsTag(hand: HandView, position: number, isNamed: boolean): Tag | null {
  const outcome = outcomeTag(hand, position);
  if (outcome && outcome.kind !== 'lose') return outcome;
  // A folded hand that is shown afterwards would seem to have been in the showdown.
  const shown = isNamed || hand.players[position]?.status === 'folded' ? null : shownLabel(hand, position);
  return chanceTag(hand, position) ?? (shown && { kind: 'shown', text: CATEGORY_NAMES[shown.category]() });
}

/** After the flop the players act in the order of their positions, so while nobody has bet, those passed have checked. */
const hasChecked = (hand: HandView, position: number): boolean =>
  hand.round > 1 && isUnopened(hand) && position < (hand.turn?.positions[0] ?? 0);

/** A seat in a game with shared cards, where up to nine must fit round the table. */
export function RingSeat({ scene, sitter, place, number }: SeatProps) {
  const { view, isAnimated } = scene;
  const { hand, options } = view;
  const { isViewer } = sitter;
  const { position, player, turn, outcome, tag: usualTag, chips } = seatFacts(scene, sitter);
  const isIn = !!player && isLive(player);
  const isShown = shownCards(player).length > 0;
  const checked = hand && isIn && hasChecked(hand, position) ? { kind: 'checked', text: t`Checked` } : null;
  const tag = (hand && player && cardsTag(hand, position, isViewer && isIn)) ?? usualTag ?? checked;
  const own = isViewer && isIn && hand ? games[options.game].label(player.cards, hand.board) : null;
  const bet = hand?.result || isShown ? 0 : (player?.bet ?? 0);

  return (
    <div
      className={`seat seat--${place}`}
      role="group"
      aria-label={seatLabel(sitter)}
      data-position={player && position}
      data-turn={turn ? true : undefined}
      data-outcome={outcome}
      data-out={(hand && !hand.result ? !isIn : player && !isIn && !isShown) || undefined}
    >
      <div className="seat__plate">
        <Who {...{ view, sitter, chips }} />
        {hand?.blinds?.button === number && <DealerButton label={t`Dealer’s button`} />}
        {turn && <span className="visually-hidden">{t`To play`}</span>}
      </div>
      {hand && player && (isIn || isShown || player.cards.some(Boolean)) && (
        <div className="seat__cards" data-open={player.cards.some(Boolean) || undefined}>
          <CardFan key={hand.id} {...{ player, isAnimated }} game={options.game} lit={winningCards(hand)} />
        </div>
      )}
      {bet > 0 && (
        <span className="seat__bet">
          <span className="visually-hidden">
            {t({ message: 'Bet', context: 'the chips that a player has put in' })}{' '}
          </span>
          {formatChips(bet)}
        </span>
      )}
      <div className="seat__tags">
        {turn?.deadline ? (
          <Clock {...{ turn, position }} turnSeconds={options.turnSeconds} />
        ) : (
          tag && <SeatTag {...tag} />
        )}
      </div>
      {own && 'best' in own && (
        <p className="seat__best">
          <span className="visually-hidden">{t`Your hand:`} </span>
          {handName(own.best)}
        </p>
      )}
    </div>
  );
}

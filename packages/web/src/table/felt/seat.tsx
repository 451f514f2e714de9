import {
  awaitsStart,
  dealerOf,
  type HandPlayer,
  type HandView,
  markedName,
  type SeatView,
  stackOf,
  type TableView,
  totalOf,
} from '@baize/rules';
import { valueText } from '../../cards/card-words.js';
import { SuitMark } from '../../cards/suit-mark.js';
import { Avatar } from '../../design/avatar.js';
import { ChipCount, formatChips } from '../../design/chips.js';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { causeAt, hadNoChips, positionOf } from '../games/naming.js';
import { STATUS_WORDS } from '../games/presentation.js';
import { netAt } from '../results/result-words.js';
import { CardFan } from './card-fan.js';
import { Clock } from './clock.js';
import './dealer-button.css';
import './seat.css';
import type { Scene } from './stage.js';

interface Props {
  scene: Scene;
  /** Null for the house's dealer. */
  occupant: SeatView | null;
  place: string;
  isViewer: boolean;
  isAway: boolean;
  /** The account's live balance, where there is one to show. */
  balance: number | undefined;
}

function statusOf(hand: HandView, player: HandPlayer): string | null {
  const position = hand.players.indexOf(player);
  if (hadNoChips(hand, position)) return 'No chips';
  const status = STATUS_WORDS[player.status];
  return status && causeAt(hand, position) === 'timeout' ? 'Timed out' : status;
}

/** The one thing most worth saying about a seat. */
function tagOf(view: TableView, occupant: SeatView | null, player: HandPlayer | undefined, isAway: boolean) {
  const { hand, next } = view;
  const status = hand && player && (occupant || player.status !== 'stood') ? statusOf(hand, player) : null;
  const isInPlay = player && !hand?.result;
  if (occupant?.leaving) return 'Leaving';
  if (isInPlay && status) return status;
  if (isAway) return 'Away';
  if (view.contest && occupant?.sittingOut) return 'Away';
  if (isInPlay) return hand?.caller && hand.players[hand.caller.position] === player ? 'Calls' : null;
  if (occupant && stackOf(view, occupant.playerId) === 0) return 'Out';
  if (occupant?.sittingOut) return 'Sitting out';
  if (occupant?.ready && !occupant.bot && next && !awaitsStart(view)) return 'Ready';
  return player || next ? status : 'Waiting';
}

function chipsOf({ view, isBehind }: Scene, player: HandPlayer | undefined, balance: number | undefined) {
  if (!player) return balance;
  const { hand } = view;
  const payout = hand?.result?.payouts[hand.players.indexOf(player)];
  // The live balance knows the result before the cards have shown it.
  return isBehind && payout === undefined ? player.chips : (balance ?? player.chips + (payout ?? 0));
}

export function Seat({ scene, occupant, place, isViewer, isAway, balance }: Props) {
  const { view, isAnimated } = scene;
  const { hand, options } = view;
  const position = occupant ? positionOf(hand, occupant.playerId) : (hand?.players.length ?? 0) - 1;
  const player = hand?.players[position];
  const name = !occupant ? 'Dealer' : view.contest ? markedName(occupant) : occupant.name;
  const turn = hand?.turn?.positions.includes(position) ? hand.turn : null;
  const outcome = hand?.result?.outcomes[position];
  const tag = tagOf(view, occupant, player, isAway);
  const stack = occupant ? stackOf(view, occupant.playerId) : undefined;
  const chips = stack ?? (occupant && !occupant.bot ? chipsOf(scene, player, balance) : undefined);
  const isPartial = player?.cards.includes(null);
  const isOut = player ? player.status === 'quit' || player.status === 'bust' : false;

  return (
    <div
      className={`seat seat--${place}`}
      role="group"
      aria-label={`${name}${isViewer ? ' (you)' : ''}`}
      data-position={player && position}
      data-turn={turn ? true : undefined}
      data-outcome={outcome ?? undefined}
      data-out={isOut || undefined}
    >
      <div className="seat__plate">
        {occupant ? (
          <Avatar name={name} bot={occupant.bot} />
        ) : (
          <svg className="seat__house" viewBox="0 0 36 36" aria-hidden="true">
            <SuitMark suit="S" x={18} y={17.5} size={19} />
          </svg>
        )}
        <span className="seat__who">
          <b>{occupant ? <Name oneLine>{name}</Name> : name}</b>
          {chips === undefined ? (
            <small>{!occupant ? 'The house' : occupant.bot && 'Bot'}</small>
          ) : (
            <ChipCount value={chips} />
          )}
        </span>
        {player?.cards.some(Boolean) && (
          <span className="seat__total" data-partial={isPartial || undefined}>
            <small>{isPartial ? 'Shows' : 'Total'}</small>{' '}
            {valueText(options.game, totalOf(options.game, player.cards))}
          </span>
        )}
        {occupant && occupant.playerId === view.host?.playerId && (
          <span className="seat__host" role="img" aria-label="Host" title="Host">
            <Icon name="crown" size="1em" />
          </span>
        )}
        {occupant && hand && position === dealerOf(hand) && (
          <span className="seat__dealer" role="img" aria-label="Dealer" title="Dealer" translate="no">
            D
          </span>
        )}
        {turn && <span className="visually-hidden">To play</span>}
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
        {player && outcome && player.stake > 0 && (
          <span className={`seat__tag seat__tag--${outcome}`}>
            {outcome === 'draw'
              ? 'Draw'
              : `${outcome === 'win' ? 'Won' : 'Lost'} ${formatChips(Math.abs(netAt(hand, position)))}`}
          </span>
        )}
        {player && player.stake > 0 && !hand.result && (
          <span className="seat__tag">
            <small>Bet</small> {formatChips(player.stake)}
          </span>
        )}
        {turn?.deadline && <Clock deadline={turn.deadline} turnSeconds={options.turnSeconds} />}
        {tag && !(turn?.deadline && tag === 'Calls') && (
          <span className="seat__tag" data-tag={tag}>
            {tag}
          </span>
        )}
      </div>
    </div>
  );
}

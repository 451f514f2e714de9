import {
  awaitsStart,
  balanceNeeded,
  type HandPlayer,
  type HandView,
  type SeatView,
  stackOf,
  type TableView,
  usesStacks,
} from '@baize/rules';
import { t } from '@lingui/core/macro';
import { causeAt, hadNoChips, positionOf } from '../../games/naming.js';
import { presentations } from '../../games/presentations.js';
import type { Face } from '../company/reaction-face.js';
import type { Scene } from './stage.js';

/** A word on a seat. Its `kind` decides how it looks. */
export interface Tag {
  kind: string;
  text: string;
}

/** Someone at the table, or the house's dealer if there is no occupant. */
export interface Sitter {
  occupant: SeatView | null;
  isViewer: boolean;
  isAway: boolean;
  /** The account's live balance, where there is one to show. */
  balance: number | undefined;
  reaction?: Face;
}

function statusOf({ options }: TableView, hand: HandView, player: HandPlayer): Tag | null {
  const position = hand.players.indexOf(player);
  if (hadNoChips(hand, position)) return { kind: 'broke', text: t`No chips` };
  const text = presentations[options.game].statuses[player.status]?.();
  if (!text) return null;
  return causeAt(hand, position) === 'timeout'
    ? { kind: 'late', text: t`Timed out` }
    : { kind: player.status, text };
}

function restingTag(view: TableView, { occupant, balance }: Sitter): Tag | null {
  if (!occupant) return null;
  const stack = stackOf(view, occupant.playerId);
  if (stack === undefined && (balance ?? Infinity) < balanceNeeded(view.options))
    return { kind: 'broke', text: t`Short of chips` };
  if (occupant.owesBlind && occupant.waitsForBlind) return { kind: 'resting', text: t`Awaits blind` };
  if (occupant.sittingOut) return { kind: 'resting', text: t`Sitting out` };
  return occupant.ready && !occupant.bot && view.next && !awaitsStart(view)
    ? { kind: 'ready', text: t`Ready` }
    : null;
}

/** The one thing most worth saying about a seat. */
function tagOf(view: TableView, sitter: Sitter, player: HandPlayer | undefined): Tag | null {
  const { hand, next } = view;
  const { occupant, isAway } = sitter;
  const status =
    hand && player && (occupant || player.status !== 'stood') ? statusOf(view, hand, player) : null;
  const isInPlay = player && !hand?.result;
  const isOut =
    occupant &&
    !isInPlay &&
    (view.seats.includes(occupant)
      ? stackOf(view, occupant.playerId) === 0
      : view.contest?.knockout &&
        player?.chips === 0 &&
        !hand?.result?.payouts[hand.players.indexOf(player)]);
  if (isOut) return { kind: 'broke', text: t`Out` };
  if (occupant?.leaving)
    return { kind: 'leaving', text: view.seats.includes(occupant) ? t`Leaving` : t`Left` };
  if (isInPlay && status) return status;
  if (isAway || (view.contest && occupant?.sittingOut)) return { kind: 'away', text: t`Away` };
  if (isInPlay)
    return hand?.caller && hand.players[hand.caller.position] === player
      ? { kind: 'calls', text: t`Calls` }
      : null;
  return restingTag(view, sitter) ?? (player || next ? status : { kind: 'resting', text: t`Waiting` });
}

function chipsOf({ view, isBehind }: Scene, { occupant, balance }: Sitter, player: HandPlayer | undefined) {
  if (!occupant) return undefined;
  const { hand } = view;
  const payout = player && hand?.result?.payouts[hand.players.indexOf(player)];
  if (usesStacks(view))
    return player && !view.seats.includes(occupant)
      ? player.chips + (payout ?? 0)
      : stackOf(view, occupant.playerId);
  if (occupant.bot) return undefined;
  if (!player) return balance;
  // The live balance knows the result before the cards have shown it.
  return isBehind && payout === undefined ? player.chips : (balance ?? player.chips + (payout ?? 0));
}

/** What a seat shows, however the table is laid out. */
export function seatFacts(scene: Scene, sitter: Sitter) {
  const { view } = scene;
  const { hand } = view;
  const { occupant } = sitter;
  const position = occupant ? positionOf(hand, occupant.playerId) : (hand?.players.length ?? 0) - 1;
  const player = hand?.players[position];
  return {
    position,
    player,
    turn: hand?.turn?.positions.includes(position) ? hand.turn : null,
    outcome: hand?.result?.outcomes[position] ?? undefined,
    tag: tagOf(view, sitter, player),
    chips: chipsOf(scene, sitter, player),
  };
}

import { type GameId, games, type HandView, itemAt, type StopReason } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';
import { causeAt, hadNoChips, positionOf } from './naming.js';
import type { Caption } from './presentation.js';
import { presentations } from './presentations.js';

const STOPPED: Record<StopReason, () => string> = {
  noStakes: () => t`Nobody staked`,
  fault: () => t`The server could not go on. Every stake was returned`,
  restored: () => t`The room went back to earlier data. Every stake was returned`,
};

export const netAt = (hand: HandView, position: number): number =>
  (hand.result?.payouts[position] ?? 0) - itemAt(hand.players, position).stake;

/** A win of this share of the chips that its winner began the hand with is worth a moment. */
const BIG_SHARE = 0.4;

/** The positions of those for whom a finished hand was a big win. */
export const bigWinners = (hand: HandView): number[] =>
  hand.players.flatMap(({ startChips }, position) =>
    hand.result && startChips > 0 && netAt(hand, position) >= BIG_SHARE * startChips ? position : [],
  );

/** Why a finished hand ended as it did for one player. */
export function reasonAt(game: GameId, hand: HandView, position: number): string {
  if (hadNoChips(hand, position)) return t`Had too few chips left to bet`;
  const reason = presentations[game].reason(games[game].explain(hand, position)) ?? '';
  return causeAt(hand, position) === 'timeout' ? t`Out of time. ${reason}` : reason;
}

export function endingOf(game: GameId, hand: HandView, viewerId: string | null): Caption {
  const stopped = hand.result?.stopped;
  return stopped
    ? { headline: t`Hand stopped`, detail: STOPPED[stopped]() }
    : presentations[game].ending(hand, viewerId);
}

/** A finished hand as it concerns the viewer, or the table if they had no part in it. */
export function resultFor(game: GameId, hand: HandView, viewerId: string | null): Caption {
  const position = positionOf(hand, viewerId);
  const { outcomes, stopped } = hand.result ?? {};
  const outcome = outcomes?.[position];
  if (!stopped || stopped === 'noStakes') {
    if (hadNoChips(hand, position))
      return { headline: t`You had no stake`, detail: reasonAt(game, hand, position) };
    if (!outcome && causeAt(hand, position) === 'timeout')
      return { headline: t`You ran out of time`, detail: t`The hand went on without you` };
  }
  if (!outcome || (outcome === 'lose' && netAt(hand, position) === 0)) return endingOf(game, hand, viewerId);
  const chips = formatChips(Math.abs(netAt(hand, position)));
  const headlines = {
    win: t`You win ${chips}`,
    lose: t`You lose ${chips}`,
    draw: t`You get your stake back`,
  };
  return { headline: headlines[outcome], detail: reasonAt(game, hand, position) };
}

import { type GameId, type HandView, itemAt, type StopReason } from '@baize/rules';
import { formatChips } from '../../design/numbers.js';
import { presentations } from '../games/index.js';
import { causeAt, hadNoChips, positionOf, reasonAt } from '../games/naming.js';
import type { Caption } from '../games/presentation.js';

const STOPPED: Record<StopReason, string> = {
  noStakes: 'Nobody staked',
  fault: 'The server could not go on. Every stake was returned',
};

export const netAt = (hand: HandView, position: number): number =>
  (hand.result?.payouts[position] ?? 0) - itemAt(hand.players, position).stake;

export function endingOf(game: GameId, hand: HandView, viewerId: string | null): Caption {
  const stopped = hand.result?.stopped;
  return stopped
    ? { headline: 'Hand stopped', detail: STOPPED[stopped] }
    : presentations[game].ending(hand, viewerId);
}

/** A finished hand as it concerns the viewer, or the table if they had no part in it. */
export function resultFor(game: GameId, hand: HandView, viewerId: string | null): Caption {
  const position = positionOf(hand, viewerId);
  const outcome = hand.result?.outcomes[position];
  if (hand.result?.stopped !== 'fault') {
    if (hadNoChips(hand, position))
      return { headline: 'You had no stake', detail: reasonAt(game, hand, position) };
    if (!outcome && causeAt(hand, position) === 'timeout')
      return { headline: 'You ran out of time', detail: 'The hand went on without you' };
  }
  if (!outcome) return endingOf(game, hand, viewerId);
  const amount = formatChips(Math.abs(netAt(hand, position)));
  const headlines = { win: `You win ${amount}`, lose: `You lose ${amount}`, draw: 'You get your stake back' };
  return { headline: headlines[outcome], detail: reasonAt(game, hand, position) };
}

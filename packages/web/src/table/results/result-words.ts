import { type GameId, type HandView, itemAt, type StopReason } from '@baize/rules';
import { formatChips } from '../../design/chips.js';
import { presentations } from '../games/index.js';
import { listOf, nameAt, positionOf, reasonAt } from '../games/naming.js';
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
  if (!outcome) return endingOf(game, hand, viewerId);
  const amount = formatChips(Math.abs(netAt(hand, position)));
  const headlines = { win: `You win ${amount}`, lose: `You lose ${amount}`, draw: 'You get your stake back' };
  return { headline: headlines[outcome], detail: reasonAt(game, hand, position) };
}

export function potsOf(hand: HandView, viewerId: string | null) {
  const pots = hand.result?.pots ?? [];
  const names = (positions: number[]) =>
    listOf(positions.map((position) => nameAt(hand, position, viewerId)));
  return pots.map(({ chips, winners, contenders }, index) => ({
    title: index === 0 ? 'Main pot' : pots.length > 2 ? `Side pot ${index}` : 'Side pot',
    chips,
    winners: names(winners),
    contest:
      contenders.length > 1
        ? `${names(contenders)} played for it`
        : 'Nobody else still in had matched these chips',
  }));
}

import { type HandView, sum } from '@baize/rules';
import { listOf, nameAt } from '../games/naming.js';

/** Side pots go by letter, since a number would run into the amount beside it. */
const titleOf = (index: number, count: number) =>
  index === 0 ? 'Main pot' : count > 2 ? `Side pot ${'ABCDE'.charAt(index - 1)}` : 'Side pot';

const stakedUpTo = ({ players }: HandView, level: number) =>
  sum(players.map(({ stake }) => Math.min(stake, level)));

/** The most that a player can win with what they have put in. */
export const chipsWithinReach = (hand: HandView, position: number): number =>
  stakedUpTo(hand, hand.players[position]?.stake ?? 0);

/** The pots of a hand in play: each player who is all in closes one. */
export function potsSoFar(hand: HandView): { title: string; chips: number }[] {
  const caps = hand.players.flatMap(({ status, stake }) => (status === 'allIn' ? stake : []));
  const tops = [...caps.toSorted((a, b) => a - b), Infinity].map((level) => stakedUpTo(hand, level));
  const amounts = tops.map((top, index) => top - (tops[index - 1] ?? 0)).filter((chips) => chips > 0);
  return amounts.map((chips, index) => ({ title: titleOf(index, amounts.length), chips }));
}

/** The pots of a finished hand. */
export function potsOf(hand: HandView, viewerId: string | null) {
  const pots = hand.result?.pots ?? [];
  const names = (positions: number[]) =>
    listOf(positions.map((position) => nameAt(hand, position, viewerId)));
  return pots.map(({ chips, winners, contenders }, index) => ({
    title: titleOf(index, pots.length),
    chips,
    winners: names(winners),
    contest:
      contenders.length > 1
        ? `${names(contenders)} played for it`
        : 'Nobody else still in had matched these chips',
  }));
}

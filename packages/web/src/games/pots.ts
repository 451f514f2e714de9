import { type HandView, potsSoFar, potsWon, sum } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';
import { subjectAt } from './naming.js';

/** Side pots go by letter, since a number would run into the amount beside it. */
function titleOf(index: number, count: number): string {
  const letter = String.fromCharCode(64 + index);
  return index === 0 ? t`Main pot` : count > 2 ? t`Side pot ${letter}` : t`Side pot`;
}

/** The most that a player can win with what they have put in. */
export const chipsWithinReach = ({ players }: HandView, position: number): number =>
  sum(players.map(({ stake }) => Math.min(stake, players[position]?.stake ?? 0)));

/** The pots of a hand in play. */
export const openPotsOf = (hand: Pick<HandView, 'players'>): { title: string; chips: number }[] =>
  potsSoFar(hand).map((chips, index, all) => ({ title: titleOf(index, all.length), chips }));

/** The pots of a finished hand. */
export function potsOf(hand: HandView, viewerId: string | null) {
  return potsWon(hand).pots.map(({ chips, winners, contenders }, index, all) => {
    const { name: names } = subjectAt(hand, contenders, viewerId);
    return {
      title: titleOf(index, all.length),
      chips,
      winners: subjectAt(hand, winners, viewerId).name,
      contest:
        contenders.length > 1 ? t`${names} played for it` : t`Nobody else still in had matched these chips`,
    };
  });
}

/** Says that chips which nobody matched went back to the player at `position`. */
export function returnedText(hand: HandView, position: number): string | null {
  const { returned } = potsWon(hand);
  if (returned?.position !== position) return null;
  const chips = formatChips(returned.chips);
  return t`Got back ${chips} that nobody matched`;
}

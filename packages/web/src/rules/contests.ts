import { CONTEST_DEFAULTS, CONTEST_MAX } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';
import type { Chapter } from '../games/rules-text.js';

export function contestChapters(): Chapter[] {
  const [most, stack] = [formatChips(CONTEST_MAX.entrants), formatChips(CONTEST_DEFAULTS.stack)];
  return [
    {
      heading: t`Entering`,
      rules: [
        t`A contest takes 2 to ${most} entrants. Open its link, scan its QR code, or type its code on the front page.`,
        t`The host need not play. They start the contest, and can pause it between hands, end it early, add bots and remove an entrant.`,
        t`Everyone starts with the same stack, ${stack} unless the host chooses another. The chips belong to the contest: there is no fee, prize or refill, and your own balance is not touched.`,
        t`Hands follow one another unasked. Miss two turns running and the table moves for you at once, until you say that you are back. You are still dealt in.`,
        t`Whoever makes no move of their own has no rank. Nor has someone who withdraws or is removed.`,
      ],
    },
    {
      heading: t`In rounds`,
      rules: [
        t`The first round’s tables are drawn at random. Later rounds seat by standing, so the leaders meet at table 1. A round begins when every table has finished the last.`,
        t`Where the deal or the blinds go round, a table plays on until all have had them equally often. In Pontoon the house deals, and nobody may pass.`,
        t`You can enter until the last round begins, and are seated in the next round. You get a starting stack or the median of the stacks in play, whichever is less. If you withdraw and come back, you get no more than that, or than you left with.`,
        t`The contest ends after its last round, at its time limit, or when fewer than two are left to play. Hands in play are finished first.`,
        t`The most chips wins, and equal chips share a rank. Those out of chips rank by the round in which they went out. Whoever left most of their turns to the table ranks below all who didn’t.`,
      ],
    },
    {
      heading: t`In a knockout`,
      rules: [
        t`The stakes rise with each level, from a table’s next hand, until one player is left. The level’s clock stops for a pause.`,
        t`The tables are the fewest that seat everyone. You may be moved between hands to keep them even, and a table breaks up once everyone fits at fewer.`,
        t`Places go by the order of going out. Of those out in one hand, whoever began it with more chips ranks higher. If it is ended early, those still in rank by chips.`,
        t`While you are away you still pay blinds and bets. In Pontoon you forfeit the least stake.`,
        t`You can enter in the first three levels, with a starting stack. If the host allows re-entries, you can also come back in that time.`,
      ],
    },
  ];
}

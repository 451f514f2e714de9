import { leavingMeans, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';

/** What leaving does to the hand that a player is in. Null if they are in none. */
export function leavingText(view: TableView, playerId: string): string | null {
  return {
    now: null,
    waits: t`If you leave, you are still paid what you win in this hand.`,
    quits: t`If you leave, you quit this hand as soon as the rules let you.`,
    matches: t`You are dealing, so you go on matching every bet in this hand even if you leave.`,
    stands: t`If you leave, the table passes or stands for you in this hand.`,
    folds: t`If you leave, your hand is folded.`,
  }[leavingMeans(view, playerId)];
}

import type { Contest, ContestState } from '@baize/client';
import { type ContestStanding, isStillIn, refusalToReturn } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { ConfirmButton } from '../design/confirm-button.js';
import { Icon } from '../design/icon.js';
import { useLiveState } from '../session/use-watched.js';
import { isKnockout } from './words.js';

function consequenceOf(state: ContestState, me: ContestStanding): string {
  if (state.status === 'waiting' && isKnockout(state.options))
    return t`You can enter again until entry closes.`;
  if (state.status === 'waiting')
    return state.options.rounds === 1
      ? t`You can enter again until the contest starts.`
      : t`You can enter again until the last round begins.`;
  if (refusalToReturn(state, me)) return t`You lose your rank, and cannot come back.`;
  if (isKnockout(state.options))
    return t`You lose your rank and your chips. You can come back with a starting stack until entry closes.`;
  return t`You lose your rank. You can come back until the last round begins, with no more chips than you have now, than you started with, or than a player in the middle of the field.`;
}

export function WithdrawButton({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { me, status, stillIn, end } = state;
  if (!me || !isStillIn(state, me) || status === 'finished') return null;
  const endsIt = status === 'playing' && !end && me.chips > 0 && stillIn <= 2;
  return (
    <ConfirmButton
      className="button button--quiet contest-withdraw"
      question={t`Withdraw from the contest?`}
      consequence={
        endsIt ? t`You lose your rank. With one player left, the contest ends.` : consequenceOf(state, me)
      }
      action={t`Withdraw`}
      onConfirm={() => contest.withdraw()}
    >
      <Icon name="leave" /> {t`Withdraw`}
    </ConfirmButton>
  );
}

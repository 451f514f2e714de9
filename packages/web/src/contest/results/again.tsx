import type { Contest } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../design/icon.js';
import { useCommand } from '../../design/use-command.js';
import { contestPath } from '../../frame/paths.js';
import { useMayOpen } from '../../session/permissions.js';
import { currentRoom, useAccount } from '../../session/session.js';
import { useLiveState } from '../../session/use-watched.js';
import { comingFrom } from '../series.js';
import { useIsHost } from '../use-contest.js';

/** The host makes the next contest, and from then on everyone who looks at this one is offered that. */
export function Again({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const isHost = useIsHost(state);
  const [, navigate] = useLocation();
  const press = useCommand();
  // The next contest takes this one's name, which a muted host may not choose.
  const isMuted = useAccount()?.muted;
  const mayOpen = useMayOpen() && !isMuted;
  const from = comingFrom(state.code);
  async function again() {
    const { code } = await contest.again();
    if (state.me?.left === null) await currentRoom().enterContest(code);
    navigate(contestPath(code), { state: from });
  }

  if (state.nextCode)
    return (
      <Link href={contestPath(state.nextCode)} state={from} className="button button--primary">
        {t`Go to the next contest`} <Icon name="forward" />
      </Link>
    );
  if (!isHost || !mayOpen) return null;
  return (
    <button type="button" className="button button--primary" {...press(again)}>
      <Icon name="swap" /> {t`Again with the same settings`}
    </button>
  );
}

import type { Contest } from '@baize/client';
import { isStillIn, refusalToEnter, refusalToStart } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useLocation } from 'wouter';
import { ConfirmButton } from '../design/confirm-button.js';
import { Icon } from '../design/icon.js';
import { Switch } from '../design/switch.js';
import { toastError } from '../design/toast.js';
import { useCommand } from '../design/use-command.js';
import { projectorPath } from '../frame/paths.js';
import { currentRoom, useAccount } from '../session/session.js';
import { useLiveState } from '../session/use-watched.js';
import { refusalText } from '../words/refusals.js';
import { AddBot } from './add-bot.js';
import { useEarlierCode } from './series.js';

/** Starts the contest, pauses it or resumes it, whichever can be done now. */
export function RunButton({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const press = useCommand();
  if (state.end) return null;
  if (state.status === 'waiting') {
    const refusal = refusalToStart(state);
    const action = refusal
      ? { 'aria-disabled': true, title: refusalText(refusal) }
      : press(() => contest.start());
    return (
      <button type="button" className="button button--primary" {...action}>
        <Icon name="play" /> {t`Start the contest`}
      </button>
    );
  }
  return state.pausedAt === null ? (
    <button type="button" className="button" {...press(() => contest.pause())}>
      <Icon name="pause" /> {t`Pause`}
    </button>
  ) : (
    <button type="button" className="button button--primary" {...press(() => contest.resume())}>
      <Icon name="play" /> {t`Resume`}
    </button>
  );
}

/** Once the contest has started, the way out is to withdraw, which asks first. */
function PlayingSwitch({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const account = useAccount();
  const isIn = isStillIn(state, state.me);
  const play = (isOn: boolean) => (isOn ? currentRoom().enterContest(state.code) : contest.withdraw());
  if (!account || (isIn ? state.status !== 'waiting' : refusalToEnter(state, account))) return null;
  return (
    <Switch
      label={state.status === 'playing' && state.me ? t`Come back in` : t`I’m playing too`}
      checked={isIn}
      onChange={(isOn) => void play(isOn).catch(toastError)}
    />
  );
}

function CallOffButton({ contest }: { contest: Contest }) {
  const [, navigate] = useLocation();
  const earlier = useEarlierCode();
  return (
    <ConfirmButton
      className="button button--quiet button--small contest-host__cancel"
      question={t`Call off the contest?`}
      consequence={t`Its code and its link stop working.`}
      action={t`Call it off`}
      onConfirm={() => contest.end().then(() => earlier ?? navigate('/'))}
    >
      {t`Call it off`}
    </ConfirmButton>
  );
}

export function HostControls({ contest }: { contest: Contest }) {
  const { code, status, end } = useLiveState(contest);
  return (
    <div className="contest-host" role="group" aria-label={t`Host controls`}>
      <PlayingSwitch contest={contest} />
      <RunButton contest={contest} />
      {/* `opener` hands this tab's log-in to the new one, so that the host can start from there too. */}
      <a className="button" href={projectorPath(code)} target="_blank" rel="opener">
        <Icon name="screen" /> {t`Projector`}
      </a>
      <AddBot contest={contest} />
      {status === 'waiting' && <CallOffButton contest={contest} />}
      {status === 'playing' && !end && (
        <ConfirmButton
          className="button"
          question={t`End the contest now?`}
          consequence={t`The hands in play are finished, and the standings then are final.`}
          action={t`End the contest`}
          onConfirm={() => contest.end()}
        >
          <Icon name="flag" /> {t`End early`}
        </ConfirmButton>
      )}
    </div>
  );
}

import type { Contest } from '@baize/client';
import { useLocation } from 'wouter';
import { ConfirmButton } from '../design/confirm-button.js';
import { Icon, type IconName } from '../design/icon.js';
import { Switch } from '../design/switch.js';
import { toastError } from '../design/toast.js';
import { currentRoom } from '../session/session.js';
import { useLiveState } from '../session/use-watched.js';
import { projectorPath } from './paths.js';

function Command({
  icon,
  label,
  tone = '',
  run,
}: {
  icon: IconName;
  label: string;
  tone?: string;
  run: () => Promise<void>;
}) {
  return (
    <button type="button" className={`button ${tone}`} onClick={() => void run().catch(toastError)}>
      <Icon name={icon} /> {label}
    </button>
  );
}

/** Starts the contest, pauses it or resumes it, whichever can be done now. */
export function RunButton({ contest }: { contest: Contest }) {
  const { status, pausedAt, end } = useLiveState(contest);
  if (end) return null;
  if (status === 'waiting')
    return (
      <Command icon="play" label="Start the contest" tone="button--primary" run={() => contest.start()} />
    );
  return pausedAt === null ? (
    <Command icon="pause" label="Pause" run={() => contest.pause()} />
  ) : (
    <Command icon="play" label="Resume" tone="button--primary" run={() => contest.resume()} />
  );
}

/** `opener` hands this tab's log-in to the new one, so that the host can start from there too. */
export const ProjectorLink = ({ code }: { code: string }) => (
  <a className="button" href={projectorPath(code)} target="_blank" rel="opener">
    <Icon name="screen" /> Projector
  </a>
);

export function HostControls({ contest }: { contest: Contest }) {
  const { code, status, open, end, me } = useLiveState(contest);
  const [, navigate] = useLocation();
  const isWaiting = status === 'waiting';
  const play = (isPlaying: boolean) => (isPlaying ? currentRoom().enterContest(code) : contest.withdraw());
  return (
    <div className="contest-host" role="group" aria-label="Host controls">
      {(isWaiting || (open && !me?.rank)) && (
        <Switch
          label="I’m playing too"
          checked={!!me?.rank}
          onChange={(isOn) => void play(isOn).catch(toastError)}
        />
      )}
      <RunButton contest={contest} />
      <ProjectorLink code={code} />
      {open && <Command icon="bot" label="Add a bot" run={() => contest.addBot()} />}
      {!end && !isWaiting && (
        <ConfirmButton
          className="button"
          question="End the contest now?"
          consequence="The hands in play are finished, and the standings then are final."
          action="End the contest"
          onConfirm={() => contest.end()}
        >
          <Icon name="flag" /> End early
        </ConfirmButton>
      )}
      {isWaiting && (
        <ConfirmButton
          className="button button--quiet button--small contest-host__cancel"
          question="Call off the contest?"
          consequence="Its code and its link stop working."
          action="Call it off"
          onConfirm={() => contest.end().then(() => navigate('/'))}
        >
          Call it off
        </ConfirmButton>
      )}
    </div>
  );
}

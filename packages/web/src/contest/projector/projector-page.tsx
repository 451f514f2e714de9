import { type Contest, Room } from '@baize/client';
import { stakesAt } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { useTitle } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { useLiveState } from '../../session/use-watched.js';
import { RunButton } from '../host-controls.js';
import { projectorPath } from '../../frame/paths.js';
import { KnockoutStatus } from '../knockout-status.js';
import { NoContest, useOnceTrue } from '../no-contest.js';
import { Awards } from '../results/awards.js';
import { Podium } from '../results/podium.js';
import { comingFrom } from '../series.js';
import { useLeaders } from '../standings/use-leaders.js';
import { lengthOf, stakesOf } from '../terms.js';
import { TimeLeft } from '../time-left.js';
import { useContest, useIsHost } from '../use-contest.js';
import { useHeld } from '../use-held.js';
import { isKnockout, roundOf } from '../words.js';
import { Arrivals, LateCode } from './arrivals.js';
import { Board } from './board.js';
import './projector.css';
import { Story } from './story.js';
import { TopTable } from './top-table.js';

/** Nobody's connection, whoever this browser is logged in as, so that no player's own cards are even sent to it. */
let spectator: Room | undefined;

/** Keeps the screen from sleeping, where the browser allows that. A hidden tab loses the lock. */
function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const ask = () => void (document.hidden || (lock = navigator.wakeLock.request().catch(() => null)));
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** A host whose only screen is on the wall can start from there. This alone acts as the tab's own account. */
function HostButton({ code }: { code: string }) {
  const contest = useContest(useRoom(), code)?.subject;
  return contest ? <RunButton contest={contest} /> : null;
}

const toggleFullScreen = () =>
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());

function Screen({ room, contest }: { room: Room; contest: Contest }) {
  const [isBehind, onBehind] = useState(false);
  const state = useHeld(useLiveState(contest), isBehind);
  const { code, options, status, round, nextCode, open } = state;
  const isHost = useIsHost(state);
  const leaders = useLeaders(state);
  useTitle(options.name);
  useWakeLock();
  // The screen follows the host to a new contest, but someone who opens this address later has come for its podium.
  const [earlierNextCode] = useState(nextCode);
  const next = nextCode && { href: projectorPath(nextCode), state: comingFrom(code) };
  if (next && nextCode !== earlierNextCode) return <Redirect {...next} replace />;

  const hasLevels = status === 'playing' && isKnockout(options);
  const stage = {
    waiting: lengthOf(options),
    playing: roundOf(round, options),
    finished: t`Final standings`,
  };
  return (
    <div className="projector" data-status={status}>
      <div className="projector__head">
        <h1>
          <Name oneLine>{options.name}</Name>
        </h1>
        <p>
          <span>{stage[status]}</span>
          {hasLevels && <span>{stakesOf(stakesAt(options, round))}</span>}
          <TimeLeft state={state} />
        </p>
      </div>
      {status === 'waiting' ? (
        <Arrivals contest={contest} />
      ) : (
        <>
          <Board key={status} {...{ contest, state }} />
          <div className="projector__stage">
            {status === 'finished' ? (
              <>
                <Podium leaders={leaders} />
                <Awards awards={state.awards} />
              </>
            ) : (
              <>
                <TopTable {...{ room, state, onBehind }} />
                <Story state={state} />
              </>
            )}
          </div>
        </>
      )}
      <div className="projector__foot">
        {hasLevels && (
          <p className="contest-facts">
            <KnockoutStatus state={state} />
          </p>
        )}
        {status === 'playing' && open && <LateCode code={code} />}
        <div className="projector__tools">
          {next && <Link className="button" {...next}>{t`Go to the next contest`}</Link>}
          {isHost && <HostButton code={code} />}
          {document.fullscreenEnabled && (
            <button type="button" className="button button--quiet" onClick={toggleFullScreen}>
              <Icon name="screen" /> {t`Full screen`}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

export function ProjectorPage({ code }: { code: string }) {
  const [room] = useState(() => (spectator ??= new Room({ url: location.origin })));
  const { subject: contest, refusal = null } = useContest(room, code) ?? {};
  const wasShown = useOnceTrue(!!contest);
  if (!contest) return <NoContest {...{ refusal, wasShown }} pathOf={projectorPath} />;
  return <Screen room={room} contest={contest} />;
}

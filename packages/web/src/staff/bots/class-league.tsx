import type { League } from '@baize/protocol';
import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Awaited } from '../../design/notice.js';
import { Section } from '../../frame/page.js';
import { crashedBots } from '../../sandbox/crashes.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';
import { HandedIn } from './handed-in.js';
import { LeagueForm } from './league-form.js';
import { LeagueProgress } from './league-progress.js';
import { LeagueProjector } from './league-projector.js';
import { PastLeagues } from './past-leagues.js';
import { useLeagueRun } from './use-league-run.js';

interface Props {
  className: string;
  game: GameId;
  /** Where the class and the game are chosen. They can't be changed under a league that is being played. */
  pickers: ReactNode;
}

export function ClassLeague({ className, game, pickers }: Props) {
  const bots = useAnswer('GET /api/staff/class/bots', { class: className, game }, { everyMs: OFTEN_MS });
  const past = useAnswer('GET /api/staff/leagues', { class: className });
  const [crashed] = useState(crashedBots);
  const [leftOut, setLeftOut] = useState(() => new Set(crashed));
  const [shownId, setShownId] = useState<string | null>(null);
  /** The one that was just played, which stays on show while the list is fetched again. */
  const [latest, setLatest] = useState<League | null>(null);
  const [isProjecting, setProjecting] = useState(false);
  const { run, start, stop, saveAgain } = useLeagueRun((league) => {
    setLatest(league);
    setShownId(league.id);
    past.retry();
  });
  const pupils = bots.fresh ? bots.data?.pupils : undefined;
  const leagues = past.fresh ? (past.data?.leagues.filter((league) => league.game === game) ?? []) : [];
  const shown = leagues.find(({ id }) => id === shownId) ?? leagues[0];
  const projected =
    run?.league ??
    (latest?.id === shownId && latest.game === game && latest.class === className ? latest : shown);
  const project = () => setProjecting(true);

  return (
    <>
      {run ? (
        <LeagueProgress run={run} onStop={stop} onSaveAgain={saveAgain} onProject={project} />
      ) : (
        <>
          <Section title={t`Pupils’ bots`}>
            {pickers}
            {pupils ? (
              <>
                <HandedIn pupils={pupils} crashed={crashed} leftOut={leftOut} onLeaveOut={setLeftOut} />
                <LeagueForm
                  game={game}
                  pupils={pupils.filter(({ login }) => !leftOut.has(login))}
                  onStart={(entrants, deals) => start({ className, game, entrants, deals })}
                />
              </>
            ) : (
              <Awaited error={bots.error} retry={bots.retry} />
            )}
          </Section>
          {shown && (
            <PastLeagues
              leagues={leagues}
              shown={shown}
              isNew={shown.id === latest?.id}
              onShow={setShownId}
              onProject={project}
              onDeleted={() => (setLatest(null), past.retry())}
            />
          )}
        </>
      )}
      {isProjecting && projected && (
        <LeagueProjector league={projected} share={run?.share ?? 1} onClose={() => setProjecting(false)} />
      )}
    </>
  );
}

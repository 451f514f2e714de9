import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { Redirect } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { watchingPath } from '../frame/paths.js';
import { toastError } from '../design/toast.js';
import { ClosedDoor } from './closed-door.js';
import { useJoining } from './joining.js';
import { LiveTable } from './live-table.js';
import { useTable } from './use-table.js';
import { Waiting } from './waiting.js';

/** What the link that led here asked for: to be dealt in, or to invite friends to a table just opened. */
const arrival = () => (history.state ?? {}) as { play?: boolean; share?: boolean };

function Visit({ tableId, invite }: { tableId: string; invite: string | null }) {
  const [answer, watchAgain] = useTable(tableId, invite);
  const [join, invitation] = useJoining(tableId, invite, answer?.table, watchAgain);
  const [isNew] = useState(() => arrival().share === true);
  const [unwatchedGame, setUnwatchedGame] = useState<GameId | null>(null);

  const game = answer?.table?.view.options.game ?? unwatchedGame;
  const arrive = useEffectEvent((at: GameId) => {
    const { play, share } = arrival();
    // Done once: a reload, or the Back button, must not seat someone who has since left.
    if (play || share) history.replaceState(null, '');
    if (play) join(at).catch(toastError);
    else if (share) answer?.table?.sit().catch(toastError);
  });
  useEffect(() => {
    if (game) arrive(game);
  }, [game]);

  const contest = answer?.table?.view.contest;
  if (contest) return <Redirect href={watchingPath(contest.code, tableId)} replace />;
  return (
    <>
      {!answer && <Waiting title={t`Finding the table…`} />}
      {answer?.table && <LiveTable table={answer.table} join={join} startsWithInvitation={isNew} />}
      {answer?.refusal && (
        <ClosedDoor
          {...{ tableId, invite, join }}
          refusal={answer.refusal}
          onGame={setUnwatchedGame}
          onOpened={watchAgain}
        />
      )}
      {invitation}
    </>
  );
}

export function TablePage({ tableId }: { tableId: string }) {
  const invite = useLocationProperty(() => location.hash.slice(1)) || null;
  return <Visit key={tableId} tableId={tableId} invite={invite} />;
}

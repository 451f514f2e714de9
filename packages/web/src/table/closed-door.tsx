import type { BaizeError } from '@baize/client';
import { CLOSED_BY_STAFF } from '@baize/protocol';
import { type GameId, games, type TableOptions } from '@baize/rules';
import { useEffect, useEffectEvent } from 'react';
import { toastError } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { useAnswer } from '../session/use-answer.js';
import type { Join } from './joining.js';

const RECHECK_MS = 3000;

interface Props {
  tableId: string;
  invite: string | null;
  refusal: BaizeError;
  join: Join;
  onGame: (game: GameId) => void;
  /** Spectators are let in again. */
  onOpened: () => void;
}

/** A table that cannot be watched. Where only spectators are kept out, it offers a seat. */
export function ClosedDoor({ tableId, invite, refusal, join, onGame, onOpened }: Props) {
  const query = { id: tableId, invite: invite ?? undefined };
  const { data: summary } = useAnswer(
    'GET /api/tables/:id',
    refusal.code === 'spectators_off' ? query : null,
    { everyMs: RECHECK_MS },
  );
  const take = useEffectEvent(({ game, spectators }: TableOptions) =>
    spectators ? onOpened() : onGame(game),
  );
  useEffect(() => {
    if (summary) take(summary.options);
  }, [summary]);

  if (refusal.code === 'barred') {
    return (
      <DeadEnd
        heading="The host has removed you"
        reason="You can no longer watch or join this table. Your chips are yours to keep."
      />
    );
  }
  if (refusal.message === CLOSED_BY_STAFF)
    return (
      <DeadEnd
        heading="Staff have closed this table"
        reason="Every bet that was still in play has been returned."
      />
    );
  if (refusal.code === 'no_such_table' || refusal.code === 'invalid_request') {
    return (
      <DeadEnd
        heading="No table here"
        reason="It has closed, or the link is not whole. A private table opens only with its full invitation."
      />
    );
  }
  if (!summary) return <DeadEnd heading="You can’t watch this table" reason={refusal.message} />;

  const { name, game, seats, minBet, maxBet } = summary.options;
  const isFull = summary.players.length >= seats;
  const seating = isFull ? 'every seat taken' : `${summary.players.length} of ${seats} seats taken`;
  return (
    <DeadEnd
      heading={name}
      reason={`${games[game].title}, bets ${minBet} to ${maxBet}, ${seating}. The host has turned spectators off.`}
    >
      {isFull ? null : (
        <button
          type="button"
          className="button button--primary"
          onClick={() => void join(game).catch(toastError)}
        >
          Take a seat
        </button>
      )}
    </DeadEnd>
  );
}

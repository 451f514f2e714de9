import type { BaizeError } from '@baize/client';
import { type GameId, games } from '@baize/rules';
import { useEffect } from 'react';
import { toastError } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { useRequest } from '../session/use-request.js';
import type { Join } from './joining.js';

interface Props {
  tableId: string;
  invite: string | null;
  refusal: BaizeError;
  join: Join;
  onGame: (game: GameId) => void;
}

/** A table that cannot be watched. Where only spectators are kept out, it offers a seat. */
export function ClosedDoor({ tableId, invite, refusal, join, onGame }: Props) {
  const query = { id: tableId, invite: invite ?? undefined };
  const { data: summary } = useRequest(
    'GET /api/tables/:id',
    refusal.code === 'spectators_off' ? query : null,
  );
  useEffect(() => {
    if (summary) onGame(summary.options.game);
  }, [summary, onGame]);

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

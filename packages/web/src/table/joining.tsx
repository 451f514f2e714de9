import type { Room } from '@baize/client';
import { type GameId, games } from '@baize/rules';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../design/dialog.js';
import { formatChips } from '../design/numbers.js';
import { toastError } from '../design/toast.js';
import { RulesGuide } from '../rules/rules-guide.js';
import { requireAccount } from '../session/session.js';
import { dealIn } from './dealing-in.js';
import { toggled, useAcquaintance } from './preferences.js';

export type Join = (game: GameId, seat?: number) => Promise<void>;

/** Nobody takes up a seat at a table whose minimum neither their chips nor a refill would meet. */
async function checkChips(room: Room, id: string, invite: string | null): Promise<void> {
  const { minBet } = (await room.request('GET /api/tables/:id', { id, invite: invite ?? undefined })).options;
  const { account, info } = room.state;
  if (!account || !info || Math.max(account.chips, info.refillTo) >= minBet) return;
  throw new Error(`Being dealt in takes ${formatChips(minBet)}, and you have ${formatChips(account.chips)}.`);
}

/** Takes someone from looking on to being dealt in: the rules if the game is new to them, an account, a seat. */
export function useJoining(
  tableId: string,
  invite: string | null,
  onSeated: () => void,
  label = 'Deal me in',
): [Join, ReactNode] {
  const [invited, setInvited] = useState<{ game: GameId; seat: number | undefined } | null>(null);

  const sitDown = async (seat?: number) => {
    const room = await requireAccount();
    if (!room) return;
    await checkChips(room, tableId, invite);
    const table = await room.sit(tableId, { invite, seat });
    onSeated();
    await dealIn(room, table);
  };
  const join: Join = async (game, seat) => {
    if (useAcquaintance.getState().knownGames.includes(game)) await sitDown(seat);
    else setInvited({ game, seat });
  };
  const accept = (game: GameId, seat?: number) => {
    useAcquaintance.setState(({ knownGames }) => ({ knownGames: toggled(knownGames, game, true) }));
    setInvited(null);
    sitDown(seat).catch(toastError);
  };

  const invitation = invited && (
    <Dialog open wide title={`How to play ${games[invited.game].title}`} onClose={() => setInvited(null)}>
      <RulesGuide game={invited.game} />
      <div className="first-deal">
        <button
          type="button"
          className="button button--primary"
          data-autofocus
          onClick={() => accept(invited.game, invited.seat)}
        >
          {label}
        </button>
      </div>
    </Dialog>
  );
  return [join, invitation];
}

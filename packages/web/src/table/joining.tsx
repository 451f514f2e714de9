import type { Room, Table } from '@baize/client';
import { balanceNeeded, type GameId, type TableOptions, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../design/dialog.js';
import { formatChips } from '../design/numbers.js';
import { toastError } from '../design/toast.js';
import { introductions } from '../games/introductions.js';
import { RulesGuide } from '../rules/rules-guide.js';
import { currentRoom, requireAccount } from '../session/session.js';
import { dealIn, setWaitingForBlind } from './dealing-in.js';
import { toggled, useAcquaintance } from './preferences.js';
import { FirstBuyIn } from './stacks/first-buy-in.js';

export type Join = (game: GameId, seat?: number) => Promise<void>;

/** Nobody takes up a seat at a table whose minimum neither their chips nor a refill would meet. */
function checkChips(room: Room, options: TableOptions): void {
  const needed = balanceNeeded(options);
  const { account, info } = room.state;
  if (!account || !info || Math.max(account.chips, info.refillTo) >= needed) return;
  const [chips, balance] = [formatChips(needed), formatChips(account.chips)];
  throw new Error(t`Being dealt in takes ${chips}, and you have ${balance}.`);
}

/** Takes someone from looking on to being dealt in: the rules if the game is new to them, an account, a seat. */
export function useJoining(
  tableId: string,
  invite: string | null,
  /** Undefined where the table can't be watched. */
  watched: Table | undefined,
  onSeated: () => void,
): [Join, ReactNode] {
  const [invited, setInvited] = useState<{ game: GameId; seat: number | undefined } | null>(null);

  const [buying, setBuying] = useState<{ view: TableView; seat: number | undefined } | null>(null);

  const takeSeat = async (room: Room, wish: { seat: number | undefined; buyIn?: number }) => {
    const table = await room.sit(tableId, { invite, ...wish });
    onSeated();
    await dealIn(room, table);
  };
  const sitDown = async (game: GameId, seat?: number) => {
    const room = await requireAccount();
    if (!room) return;
    useAcquaintance.setState(({ knownGames }) => ({ knownGames: toggled(knownGames, game, true) }));
    const isSeated = watched?.view.seats.some((occupant) => occupant?.playerId === room.state.account?.id);
    const { options } =
      watched?.view ??
      (await room.request('GET /api/tables/:id', { id: tableId, invite: invite ?? undefined }));
    if (!isSeated) checkChips(room, options);
    if (watched && !isSeated && 'minBuyIn' in watched.view.options) setBuying({ view: watched.view, seat });
    else await takeSeat(room, { seat });
  };
  const buyIn = async (chips: number, waitsForBlind: boolean) => {
    setWaitingForBlind(currentRoom(), tableId, waitsForBlind);
    await takeSeat(currentRoom(), { seat: buying?.seat, buyIn: chips });
    setBuying(null);
  };
  const join: Join = async (game, seat) => {
    if (useAcquaintance.getState().knownGames.includes(game)) await sitDown(game, seat);
    else setInvited({ game, seat });
  };
  const accept = (game: GameId, seat?: number) => {
    setInvited(null);
    sitDown(game, seat).catch(toastError);
  };

  const gameTitle = invited ? introductions[invited.game].title() : '';
  const invitation = invited && (
    <Dialog open wide title={t`How to play ${gameTitle}`} onClose={() => setInvited(null)}>
      <RulesGuide game={invited.game} />
      <div className="first-deal">
        <button
          type="button"
          className="button button--primary"
          data-autofocus
          onClick={() => accept(invited.game, invited.seat)}
        >
          {watched?.view.paused ? t`Take a seat` : t`Deal me in`}
        </button>
      </div>
    </Dialog>
  );
  const purchase = buying && watched && (
    <Dialog open title={t`Buy chips`} onClose={() => setBuying(null)}>
      <FirstBuyIn view={buying.view} onSubmit={buyIn} />
    </Dialog>
  );
  return [join, invitation ?? purchase];
}

import { type GameId, games } from '@baize/rules';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Icon } from '../design/icon.js';
import { toastError } from '../design/toast.js';
import { useMayOpen } from '../session/permissions.js';
import { currentRoom, enterAsGuest, requireAccount } from '../session/session.js';
import { openTable } from './open-table.js';

/** The address of a table where this tab can be dealt in at once. Null if the person declines to log in. */
async function tableFor(game: GameId): Promise<string | null> {
  const { token, state } = currentRoom();
  const room = await (token || state.info?.guests === false ? requireAccount() : enterAsGuest());
  if (!room) return null;
  const { tables } = await room.request('GET /api/me/tables', {});
  const own = tables.find(
    ({ options, paused }) =>
      options.game === game && options.dealer !== 'players' && !options.private && !paused,
  );
  return own ? `/t/${own.id}` : openTable(room, { game }, tables);
}

/** One click from anywhere to a seat, as a guest if need be. */
export function PlayButton({ game }: { game: GameId }) {
  const [, navigate] = useLocation();
  const [pending, setPending] = useState(false);
  if (!useMayOpen()) return null;

  async function play(button: HTMLElement) {
    setPending(true);
    const address = await tableFor(game).catch(toastError);
    setPending(false);
    if (address && button.isConnected) navigate(address, { state: { play: true } });
  }
  return (
    <button
      className="button button--primary"
      aria-disabled={pending}
      onClick={({ currentTarget }) => pending || void play(currentTarget)}
    >
      <Icon name="play" size="1.05em" /> Play {games[game].title}
    </button>
  );
}

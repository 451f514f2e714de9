import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { Icon } from '../design/icon.js';
import { toastError } from '../design/toast.js';
import { introductions } from '../games/introductions.js';
import { useMayOpen } from '../session/permissions.js';
import { currentRoom, enterAsGuest, requireAccount } from '../session/session.js';

/** The address of a table where this tab can be dealt in at once. Null if the person declines to log in. */
async function tableFor(game: GameId): Promise<string | null> {
  const { token, state } = currentRoom();
  const isNewGuest = !token && state.info?.guests !== false;
  const [room, { quickTable }] = await Promise.all([
    isNewGuest ? enterAsGuest() : requireAccount(),
    import('./quick-table.js').catch(() =>
      Promise.reject(new Error(t`The room can’t be reached. Check your connection.`)),
    ),
  ]);
  return room && quickTable(room, game, { isNewGuest });
}

/** One click from anywhere to a seat, as a guest if need be. */
export function PlayButton({ game }: { game: GameId }) {
  const [, navigate] = useLocation();
  const [pending, setPending] = useState(false);
  if (!useMayOpen()) return null;

  const title = introductions[game].title();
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
      <Icon name="play" size="1.05em" /> {t`Play ${title}`}
    </button>
  );
}

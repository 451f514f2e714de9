import type { Table } from '@baize/client';
import { REACTIONS } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { isolate } from '../../design/isolate.js';
import { toastError } from '../../design/toast.js';
import { useRoom } from '../../session/session.js';
import { useAcquaintance } from '../preferences.js';
import { type Face, ReactionFace } from './reaction-face.js';
import './reactions.css';

const SHOWN_MS = 3000;

const NAMES: Record<Face, () => string> = {
  clap: () => t`Well played`,
  laugh: () => t`Ha ha`,
  wow: () => t`Wow`,
  think: () => t`Hmm`,
  sad: () => t`Ouch`,
  cool: () => t`Too easy`,
};

/** What each player at a table has just reacted with, by their id. The reactions of the muted are left out. */
export function useReactions(tableId: string): Record<string, Face | undefined> {
  const room = useRoom();
  const [shown, setShown] = useState<Record<string, Face | undefined>>({});
  useEffect(() => {
    const timers = new Map<string, ReturnType<typeof setTimeout>>();
    const show = (playerId: string, reaction?: Face) =>
      setShown((others) => ({ ...others, [playerId]: reaction }));
    const stop = room.on('reaction', ({ tableId: at, playerId, reaction }) => {
      if (at !== tableId || useAcquaintance.getState().mutedIds.includes(playerId)) return;
      show(playerId, reaction);
      clearTimeout(timers.get(playerId));
      timers.set(playerId, setTimeout(show, SHOWN_MS, playerId));
    });
    return () => {
      stop();
      timers.forEach(clearTimeout);
      setShown({});
    };
  }, [room, tableId]);
  return shown;
}

/** It is always there, so that a screen reader notices when it is filled. */
export function ReactionBubble({ name, reaction }: { name: string; reaction: Face | undefined }) {
  return (
    <span aria-live="polite">
      {reaction && (
        <span
          key={reaction}
          className="reaction"
          role="img"
          aria-label={`${isolate(name)}: ${NAMES[reaction]()}`}
        >
          <ReactionFace reaction={reaction} />
        </span>
      )}
    </span>
  );
}

export function ReactionButtons({ table }: { table: Table }) {
  return (
    <div className="reactions" role="group" aria-label={t`React`}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={NAMES[reaction]()}
          title={NAMES[reaction]()}
          onClick={() => void table.react(reaction).catch(toastError)}
        >
          <ReactionFace reaction={reaction} />
        </button>
      ))}
    </div>
  );
}

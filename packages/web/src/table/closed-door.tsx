import type { BaizeError } from '@baize/client';
import { type GameId, type TableOptions } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent } from 'react';
import { messageOf, toastError } from '../design/toast.js';
import { DeadEnd } from '../frame/dead-end.js';
import { introductions } from '../games/introductions.js';
import { presentations } from '../games/presentations.js';
import { requireAccount } from '../session/session.js';
import { useRareAnswer } from '../session/use-rare-answer.js';
import { isClosedByStaff } from './alerts/news.js';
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

function wordsOf(refusal: BaizeError): { heading: string; reason: string } {
  if (isClosedByStaff(refusal))
    return {
      heading: t`Staff have closed this table`,
      reason: t`Every bet that was still in play has been returned.`,
    };
  switch (refusal.code) {
    case 'barred':
      return {
        heading: t`The host has removed you`,
        reason: t`You can no longer watch or join this table. Your chips are yours to keep.`,
      };
    case 'no_such_table':
    case 'invalid_request':
      return {
        heading: t`No table here`,
        reason: t`It has closed, or the link is not whole. A private table opens only with its full invitation.`,
      };
    default:
      return { heading: t`You can’t watch this table`, reason: messageOf(refusal) };
  }
}

/** A table that cannot be watched. Where only spectators are kept out, it offers a seat. */
export function ClosedDoor({ tableId, invite, refusal, join, onGame, onOpened }: Props) {
  const isForPlayers = refusal.code === 'spectators_off';
  const { data: summary } = useRareAnswer(
    'GET /api/tables/:id',
    isForPlayers ? { id: tableId, invite: invite ?? undefined } : null,
    { everyMs: RECHECK_MS },
  );
  const take = useEffectEvent(({ game, spectators }: TableOptions) =>
    spectators ? onOpened() : onGame(game),
  );
  useEffect(() => {
    if (summary) take(summary.options);
  }, [summary]);

  const offer = (label: string, act: () => Promise<unknown>) => (
    <button type="button" className="button button--primary" onClick={() => void act().catch(toastError)}>
      {label}
    </button>
  );
  if (!summary || !isForPlayers)
    return (
      <DeadEnd {...wordsOf(refusal)}>
        {refusal.code === 'login_required' ? offer(t`Log in`, requireAccount) : null}
      </DeadEnd>
    );

  const { name, game, seats } = summary.options;
  const taken = summary.players.length;
  const title = introductions[game].title();
  const stakes = presentations[game].stakes(summary.options);
  return (
    <DeadEnd
      heading={name}
      reason={t`${title}. ${stakes}, with ${taken} of ${seats} seats taken. The host has turned spectators off.`}
    >
      {taken < seats ? offer(t`Take a seat`, () => join(game)) : null}
    </DeadEnd>
  );
}

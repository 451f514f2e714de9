import { balanceNeeded, type TableView } from '@baize/rules';
import { useEffect, useEffectEvent } from 'react';
import { useRefillWait } from '../../account/use-refill-wait.js';
import { useAccount, useRoomState } from '../../session/session.js';
import { useRareAnswer } from '../../session/use-rare-answer.js';
import { refusalText } from '../../words/refusals.js';
import type { Situation } from './situation.js';

const RECHECK_MS = 3000;

/** Asks the room whether it would refill this account, while its balance is too small for the table. */
export function useRefill(view: TableView): Situation['refill'] {
  const account = useAccount();
  const to = useRoomState(({ info }) => info?.refillTo ?? 0);
  const isNeeded = !!account && !view.contest && account.chips < balanceNeeded(view.options);
  const { data, retry } = useRareAnswer('GET /api/me/refill', isNeeded ? { tableId: view.id } : null, {
    everyMs: RECHECK_MS,
  });
  const seconds = useRefillWait(account, isNeeded);
  const isBetweenHands = !!view.next;
  const isWaiting = seconds > 0;
  const askAgain = useEffectEvent(retry);
  useEffect(() => askAgain(), [isBetweenHands, isWaiting]);

  if (isWaiting) return { to, state: 'waiting', seconds };
  if (!data) return { to, state: 'unknown' };
  return data.refusal ? { to, state: 'refused', reason: refusalText(data.refusal) } : { to, state: 'open' };
}

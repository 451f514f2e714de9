import { BaizeError, type HandCheck, type Table } from '@baize/client';
import { type HandView, replayRecord, type TableView } from '@baize/rules';
import { useEffect, useMemo, useState } from 'react';
import { useAccount } from '../../session/session.js';
import { useRareAnswer } from '../../session/use-rare-answer.js';
import { positionOf } from '../../games/naming.js';
import { noteHandInPlay, useHandsInPlay } from '../hands-in-play.js';

const RETRY_MS = 1000;

export interface FinishedHand {
  hand: HandView;
  /** Null for a hand whose end this tab did not see. */
  check: HandCheck | null;
}

interface Finished {
  last: FinishedHand | null;
  /** The latest hand that the viewer was in. */
  played: FinishedHand | null;
  /** The latest hand that failed its check. */
  failed: FinishedHand | null;
}

function noteFinished(
  before: Finished,
  { view: { hand }, check }: Table['state'],
  viewerId: string | null,
): Finished {
  if (!hand || check?.handId !== hand.id || check === before.last?.check) return before;
  const last = { hand, check };
  return {
    last,
    played: positionOf(hand, viewerId) >= 0 ? last : before.played,
    failed: check.verdict === 'failed' ? last : before.failed,
  };
}

/** A hand of the viewer's that ended, and left the table, while this tab was offline, closed or on another page. */
function useMissedHand(table: Table, viewerId: string | null): FinishedHand | null {
  const { hand } = table.view;
  const key = `${table.id} ${viewerId}`;
  const awaitedId = useHandsInPlay(({ handIds }) => handIds[key]);
  const [missedId, setMissedId] = useState<string | null>(null);
  if (awaitedId && awaitedId !== hand?.id && awaitedId !== missedId) setMissedId(awaitedId);
  const ownId = hand && !hand.result && positionOf(hand, viewerId) >= 0 ? hand.id : null;
  useEffect(() => {
    noteHandInPlay(key, ownId);
    // A hand can end and the next begin before the page is drawn again. Its end was seen all the same.
    return table.on('check', ({ handId }) => handId === ownId && noteHandInPlay(key, null));
  }, [table, key, ownId]);

  const {
    data: record,
    error,
    retry,
  } = useRareAnswer('GET /api/hands/:id', missedId ? { id: missedId } : null);
  // The first request after a break may go down a connection that died in it.
  const isLost = error instanceof BaizeError && error.code === 'unreachable';
  useEffect(() => {
    const timer = isLost ? setTimeout(retry, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return useMemo(() => {
    const replay = record && replayRecord(record);
    const ended = replay?.ok ? replay.frames.at(-1)?.view.hand : null;
    return ended ? { hand: ended, check: null } : null;
  }, [record]);
}

/**
 * Finished hands, which the table forgets as soon as the next one starts. They are taken from the table, since the
 * stage may skip a hand and no failed check must be missed; but one is held back while `shown` is still playing it.
 */
export function useFinishedHands(table: Table, shown: TableView): Finished {
  const viewerId = useAccount()?.id ?? null;
  const [finished, setFinished] = useState(() =>
    noteFinished({ last: null, played: null, failed: null }, table.state, viewerId),
  );
  useEffect(() => {
    const note = () => {
      const { state } = table;
      setFinished((before) => noteFinished(before, state, viewerId));
    };
    note();
    return table.on('check', note);
  }, [table, viewerId]);

  // The viewer's own result matters more to them than others' since, and stays until they have played again.
  const missed = useMissedHand(table, viewerId);
  const isNews = missed && missed.hand.number > (finished.played?.hand.number ?? 0);
  const { last, played, failed } = isNews ? { ...finished, last: missed, played: missed } : finished;
  const ifShown = (one: FinishedHand | null) =>
    one?.hand.id === shown.hand?.id && !shown.hand?.result ? null : one;
  return { last: ifShown(last), played, failed: ifShown(failed) };
}

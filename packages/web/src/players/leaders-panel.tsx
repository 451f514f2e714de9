import type { BoardName } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Awaited } from '../design/notice.js';
import { Segments } from '../design/segments.js';
import { Section } from '../frame/page.js';
import { useRoomState } from '../session/session.js';
import { boardChoices, BoardLines, useOpeningBoard } from './boards.js';

const SHOWN_IN_LOBBY = 7;

export function LeadersPanel() {
  const opening = useOpeningBoard();
  const [chosen, choose] = useState<BoardName | null>(null);
  const boards = boardChoices().filter(([name]) => name !== 'season' || opening === 'season');
  const board = boards.find(([name]) => name === chosen)?.[0] ?? opening ?? 'chips';
  const top = useRoomState(({ leaderboard }) => leaderboard?.[board]);
  // Equal amounts share a place.
  const standings = top
    ?.slice(0, SHOWN_IN_LOBBY)
    .map((line) => ({ ...line, place: top.findIndex(({ amount }) => amount === line.amount) + 1 }));
  return (
    <Section
      title={t`Leaders`}
      aside={<Segments legend={t`Rank by`} options={boards} value={board} onChange={choose} />}
    >
      {standings ? <BoardLines key={board} board={board} standings={standings} /> : <Awaited />}
    </Section>
  );
}

import { BOARD_PAGE, type BoardName, type Season } from '@baize/protocol';
import { DEFAULT_BETS, RANKED_BUY_IN } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Awaited } from '../design/notice.js';
import { Pager, rangeOf } from '../design/pager.js';
import { Segments } from '../design/segments.js';
import { useHistoryState } from '../design/use-history-state.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { useLiveLobby } from '../session/use-lobby.js';
import { NOW_AND_THEN_MS, useAnswer } from '../session/use-answer.js';
import { boardChoices, BoardLines, useOpeningBoard } from './boards.js';

function describe(board: BoardName, season?: Season): [title: string, note: string] {
  const [maxBet, maxBuyIn] = [DEFAULT_BETS.maxBet, RANKED_BUY_IN];
  if (board === 'chips') return [t`Most chips`, t`What each player holds now, with their stacks at tables.`];
  if (board === 'winnings')
    return [
      t`Net winnings`,
      t`Won less lost, at public tables with bets of up to ${maxBet} or buy-ins of up to ${maxBuyIn}. Private tables, free chips, contests and refills don’t count.` +
        ` ${t`Hands against bots or guests don’t count.`}`,
    ];
  const { number, contests } = season ?? {};
  const rule = t`A point for each member that you finish ahead of, in a contest that staff host.`;
  return [
    number ? t`Season ${number}` : t`Season`,
    contests ? `${rule} ${t`Contests so far: ${contests}.`}` : rule,
  ];
}

function Board({ board }: { board: BoardName }) {
  const [offset, setOffset] = useHistoryState(`offset:${board}`, 0);
  // The room pushes only the top of each board, so the rest is fetched now and then.
  const { data, error, retry } = useAnswer(
    'GET /api/leaderboard/:board',
    { board, offset },
    { everyMs: NOW_AND_THEN_MS },
  );
  const [title, note] = describe(board, data?.season);
  const { standings = [], total = 0, me } = data ?? {};
  const pageOf = (line: number) => Math.max(0, line - (line % BOARD_PAGE));
  const paging = {
    cursor: offset || undefined,
    forward: setOffset,
    back: () => setOffset(pageOf(Math.min(offset, total) - 1)),
  };
  return (
    <Section title={title}>
      <p className="section__note">{note}</p>
      {me && !standings.some(({ playerId }) => playerId === me.playerId) && (
        <div className="standings__yours" role="group" aria-label={t`Your place`}>
          <BoardLines board={board} standings={[me]} />
          <button className="button button--small" onClick={() => setOffset(pageOf(me.offset))}>
            <Trans>Go to my page</Trans>
          </button>
        </div>
      )}
      {!data && <Awaited error={error} retry={retry} />}
      {data && (total === 0 || standings.length > 0) && <BoardLines board={board} standings={standings} />}
      <Pager
        paging={paging}
        next={offset + BOARD_PAGE < total ? offset + BOARD_PAGE : null}
        words={[t`Higher`, t`Lower`]}
      >
        {offset < total && rangeOf(offset, Math.min(total, offset + BOARD_PAGE), total)}
      </Pager>
    </Section>
  );
}

export function LeadersPage() {
  useLiveLobby();
  const opening = useOpeningBoard();
  const [chosen, choose] = useHistoryState<BoardName | null>('board', null);
  const board = chosen ?? opening;
  return (
    <Page title={t`Leaders`} narrow>
      <PageHead heading={t`Leaders`} lead={t`Everyone who has played, in order. Bots are not counted.`}>
        <Segments legend={t`Rank by`} options={boardChoices()} value={board} onChange={choose} />
      </PageHead>
      {board ? <Board key={board} board={board} /> : <Awaited />}
    </Page>
  );
}

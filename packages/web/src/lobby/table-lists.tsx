import { GAME_IDS, type GameId, games } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Awaited, Notice } from '../design/notice.js';
import { Pager, rangeOf, usePaging } from '../design/pager.js';
import { Segments } from '../design/segments.js';
import { useHistoryState } from '../design/use-history-state.js';
import { Section } from '../frame/page.js';
import { useMayOpen } from '../session/permissions.js';
import { useRoomState } from '../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../session/use-answer.js';
import { SteadyRows } from './steady-rows.js';

const FILTERS = [[undefined, t`All`] as const, ...GAME_IDS.map((game) => [game, games[game].title] as const)];

/** The viewer's own tables, and then everyone else's. */
export function TableLists() {
  const isLoggedIn = useRoomState(({ account }) => account !== null);
  const { data, fresh } = useAnswer('GET /api/me/tables', isLoggedIn ? {} : null, {
    everyMs: NOW_AND_THEN_MS,
  });
  const own = (fresh && data?.tables) || [];
  return (
    <>
      {own.length > 0 && (
        <Section title={t`Your tables`}>
          <SteadyRows tables={own} own />
        </Section>
      )}
      <OpenTables ownIds={own.map(({ id }) => id)} />
    </>
  );
}

function OpenTables({ ownIds }: { ownIds: string[] }) {
  const [game, setGame] = useHistoryState<GameId | undefined>('game', undefined);
  return (
    <Section
      title={t`Open tables`}
      aside={<Segments legend={t`Show tables of`} options={FILTERS} value={game} onChange={setGame} />}
    >
      <TablePages key={game} game={game} ownIds={ownIds} />
    </Section>
  );
}

function TablePages({ game, ownIds }: { game: GameId | undefined; ownIds: string[] }) {
  const paging = usePaging<number>(game);
  const offset = paging.cursor ?? 0;
  const isPushed = !game && offset === 0;
  const advice = useMayOpen()
    ? t`Start a game, and others can join you from here.`
    : t`They show here when staff open them.`;
  const pushed = useRoomState(({ lobby }) => lobby);
  const fetched = useAnswer('GET /api/tables', isPushed ? null : { game, offset }, {
    everyMs: NOW_AND_THEN_MS,
  });
  // The first page stands in while the second is on its way, so that the pager keeps its place and the focus.
  const page = isPushed ? pushed : (fetched.data ?? (game || fetched.error ? null : pushed));
  if (!page) return <Awaited {...fetched} />;

  const { tables, total } = page;
  const others = tables.filter(({ id }) => !ownIds.includes(id));
  const end = offset + tables.length;
  const isSettled = isPushed || fetched.fresh;
  return (
    <>
      {others.length > 0 ? (
        <SteadyRows key={offset} tables={others} busy={!isSettled} />
      ) : (
        <Notice icon="cards">
          <p>
            {offset > 0
              ? t`The tables on this page have closed.`
              : tables.length > 0
                ? t`Only your own so far. Others can join you from here.`
                : `No ${game ? `${games[game].title} ` : ''}tables are open. ${advice}`}
          </p>
        </Notice>
      )}
      <Pager paging={paging} next={isSettled && end < total ? end : null} words={[t`Previous`, t`Next`]}>
        {isSettled && end > offset && rangeOf(offset, end, total)}
      </Pager>
    </>
  );
}

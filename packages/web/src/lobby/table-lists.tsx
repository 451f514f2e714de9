import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Awaited } from '../design/notice.js';
import { Segments } from '../design/segments.js';
import { useHistoryState } from '../design/use-history-state.js';
import { onDemand } from '../frame/on-demand.js';
import { Section } from '../frame/page.js';
import { introductions, OFFERED_GAMES } from '../games/introductions.js';
import { useRoomState } from '../session/session.js';
import { OthersTables } from './others-tables.js';

// A first visit needs only what the room pushes, and so none of the code that fetches.
const OwnTables = onDemand(async () => (await import('./own-tables.js')).OwnTables);
const TablePages = onDemand(async () => (await import('./table-pages.js')).TablePages);

/** The viewer's own tables, and then everyone else's. */
export function TableLists() {
  const isLoggedIn = useRoomState(({ account }) => account !== null);
  return isLoggedIn ? (
    <OwnTables others={(ownIds) => <OpenTables ownIds={ownIds} />} />
  ) : (
    <OpenTables ownIds={[]} />
  );
}

function OpenTables({ ownIds }: { ownIds: string[] }) {
  const [game, setGame] = useHistoryState<GameId | undefined>('game', undefined);
  const pushed = useRoomState(({ lobby }) => lobby);
  const filters = [
    [undefined, t`All`] as const,
    ...OFFERED_GAMES.map((id) => [id, introductions[id].title()] as const),
  ];
  return (
    <Section
      title={t`Open tables`}
      aside={<Segments legend={t`Show tables of`} options={filters} value={game} onChange={setGame} />}
    >
      {!pushed ? (
        <Awaited />
      ) : game || pushed.total > pushed.tables.length ? (
        <TablePages key={game} game={game} ownIds={ownIds} />
      ) : (
        <OthersTables tables={pushed.tables} ownIds={ownIds} />
      )}
    </Section>
  );
}

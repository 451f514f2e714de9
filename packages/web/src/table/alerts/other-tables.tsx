import type { Table } from '@baize/client';
import { legalMoves, type TableView } from '@baize/rules';
import { Trans } from '@lingui/react/macro';
import { useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { Name } from '../../design/name.js';
import { personalStore } from '../../session/personal.js';
import { useAccount } from '../../session/session.js';
import { Clock } from '../felt/clock.js';
import { positionOf } from '../../games/naming.js';
import { useTable, useTableState } from '../use-table.js';
import { useNews } from './news.js';
import { useTurnAlert } from './turn-alert.js';

interface Engagement {
  tableId: string;
  invite: string | null;
  /** The page that shows the table, and its fragment. */
  path: string;
  hash: string;
}

/** The tables at which this tab's player is in a hand, or about to be. It outlives a reload. */
const useEngagements = personalStore('engaged', { tables: [] as Engagement[] });

const replace = (tableId: string, ...entry: Engagement[]) =>
  void useEngagements.setState(({ tables }) => ({
    tables: [...tables.filter((other) => other.tableId !== tableId), ...entry],
  }));

const isEngaged = ({ hand, seats }: TableView, viewerId: string | null): boolean =>
  seats.some((seat) => seat?.playerId === viewerId && seat.ready) ||
  (!hand?.result && positionOf(hand, viewerId) >= 0);

/** For the page that shows a table: has the rest of the site follow the viewer's hand there. */
export function useEngagement({ view, invite }: Table['state'], viewerId: string | null): void {
  const tableId = view.id;
  // A contest calls its own entrants back, between hands too.
  const isOn = !view.contest && isEngaged(view, viewerId);
  useEffect(() => {
    if (isOn) replace(tableId, { tableId, invite, path: location.pathname, hash: location.hash });
    else replace(tableId);
  }, [tableId, invite, isOn]);
}

export function TableCall({ table, href }: { table: Table; href: string }) {
  const { view } = useTableState(table);
  const viewerId = useAccount()?.id ?? null;
  const isOver = !isEngaged(view, viewerId);
  useEffect(() => (isOver ? replace(table.id) : undefined), [table, isOver]);
  useTurnAlert(view, viewerId);
  useNews(table, viewerId);
  const isAsked = legalMoves(view, viewerId ?? '').length > 0;
  const turn = isAsked && view.hand?.turn;
  const tableName = <Name>{view.options.name}</Name>;
  return (
    <p className="notices__line" data-tone={isAsked ? 'call' : 'quiet'}>
      <span className="one-line">
        {isAsked ? <Trans>Your turn at {tableName}</Trans> : <Trans>You are playing at {tableName}</Trans>}
      </span>
      {turn && (
        <span aria-hidden="true">
          <Clock
            turn={turn}
            position={positionOf(view.hand, viewerId)}
            turnSeconds={view.options.turnSeconds}
          />
        </span>
      )}
      <Link href={href}>
        <Trans>Back to the table</Trans>
      </Link>
    </p>
  );
}

function OtherTable({ tableId, invite, path, hash }: Engagement) {
  const [answer] = useTable(tableId, invite);
  const isGone = !!answer?.refusal;
  useEffect(() => (isGone ? replace(tableId) : undefined), [tableId, isGone]);
  return answer?.table ? <TableCall table={answer.table} href={path + hash} /> : null;
}

/** Calls someone back to a hand that they have walked away from. */
export function OtherTables() {
  const [shownPath] = useLocation();
  const tables = useEngagements((engagements) => engagements.tables);
  const isKnown = !!useAccount();
  return (
    <>
      {tables.map(
        (table) => isKnown && table.path !== shownPath && <OtherTable key={table.tableId} {...table} />,
      )}
    </>
  );
}

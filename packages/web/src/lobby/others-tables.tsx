import type { TableSummary } from '@baize/client';
import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Notice } from '../design/notice.js';
import { introductions } from '../games/introductions.js';
import { useMayOpen } from '../session/permissions.js';
import { SteadyRows } from './steady-rows.js';

interface Props {
  tables: TableSummary[];
  ownIds: string[];
  game?: GameId | undefined;
  isLaterPage?: boolean;
  busy?: boolean;
}

/** One page of the public tables, less the viewer's own, or why that leaves none. */
export function OthersTables({ tables, ownIds, game, isLaterPage, busy }: Props) {
  const mayOpen = useMayOpen();
  const others = tables.filter(({ id }) => !ownIds.includes(id));
  if (others.length > 0) return <SteadyRows tables={others} busy={busy} />;

  const title = game && introductions[game].title();
  const none = title ? t`No ${title} tables are open.` : t`No tables are open.`;
  const advice = mayOpen
    ? t`Start a game, and others can join you from here.`
    : t`They show here when staff open them.`;
  return (
    <Notice icon="cards">
      <p>
        {isLaterPage
          ? t`The tables on this page have closed.`
          : tables.length > 0
            ? t`Only your own so far. Others can join you from here.`
            : `${none} ${advice}`}
      </p>
    </Notice>
  );
}

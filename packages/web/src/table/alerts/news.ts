import type { BaizeError, Table } from '@baize/client';
import type { TableEvent, TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { isolate } from '../../design/isolate.js';
import { toast } from '../../design/toast.js';
import { notify } from '../../session/notices.js';

export interface News {
  text: string;
  /** It was done to the viewer, or to the game that they are in, so it stays until they have read it. */
  isPersonal: boolean;
}

export const isClosedByStaff = ({ key }: BaizeError): boolean => key === 'no_such_table.closed_by_staff';

/** What the viewer should be told of an event, since they could not see it on the felt. */
export function newsOf(event: TableEvent, before: TableView, viewerId: string | null): News | null {
  const isHost = before.host?.playerId === viewerId;
  const isSeated = before.seats.some((seat) => seat?.playerId === viewerId);
  const table = isolate(before.options.name);
  switch (event.type) {
    case 'host': {
      if (!event.host || event.host.playerId === before.host?.playerId) return null;
      if (event.host.playerId === viewerId)
        return { text: t`You are now the host of ${table}.`, isPersonal: before.host !== null };
      const name = isolate(event.host.name);
      return { text: t`${name} is now the host.`, isPersonal: false };
    }
    case 'removed': {
      if (isHost || event.player.playerId === viewerId) return null;
      const name = isolate(event.player.name);
      const wasPlaying = before.seats.some((seat) => seat?.playerId === event.player.playerId);
      return { text: t`The host has removed ${name}.`, isPersonal: isSeated && wasPlaying };
    }
    case 'inviteReplaced':
      if (isHost || (viewerId !== null && !isSeated)) return null;
      return { text: t`The host has replaced the invitation.`, isPersonal: false };
    case 'left':
      if (event.reason !== 'idle' || before.seats[event.seat]?.playerId !== viewerId) return null;
      return { text: t`Your seat at ${table} was freed because it stood idle.`, isPersonal: true };
    case 'closed':
      if (event.reason !== 'staff' || !isSeated) return null;
      return { text: t`Staff have closed ${table}. Every bet still in play was returned.`, isPersonal: true };
    default:
      return null;
  }
}

/** Tells this tab's person the news of a table, whichever page they are on. */
export function useNews(table: Table, viewerId: string | null): void {
  useEffect(() => {
    let before = table.view;
    const tell = (event: TableEvent, view: TableView) => {
      const news = newsOf(event, before, viewerId);
      if (news?.isPersonal) notify({ text: news.text });
      else if (news) toast(news.text);
      before = view;
    };
    // This is read from the state, so that it also reaches someone who was offline. A contest tells its own entrants.
    const tellOfRemoval = () => {
      if (!table.state.removed || table.view.contest) return;
      const name = isolate(table.view.options.name);
      notify({ id: `removed ${table.id}`, text: t`The host has removed you from ${name}.` });
    };
    tellOfRemoval();
    const stops = [
      table.on('event', ({ event, view }) => tell(event, view)),
      table.on('snapshot', (view) => tell({ type: 'host', host: view.host }, view)),
      table.on('change', tellOfRemoval),
    ];
    return () => stops.forEach((stop) => stop());
  }, [table, viewerId]);
}

import { BaizeError } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { DeadEnd } from '../frame/dead-end.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { introductions } from '../games/introductions.js';
import { NOW_AND_THEN_MS, useAnswer } from '../session/use-answer.js';
import { HandList } from './hand-list.js';
import { OwnDownloads } from './own-downloads.js';

/** A table's hands outlive it, so the page does not need the table to be open. */
export function TableHandsPage({ tableId }: { tableId: string }) {
  const fragment = useLocationProperty(() => location.hash);
  const invite = fragment.slice(1) || undefined;
  const { data: table, error } = useAnswer('GET /api/tables/:id', { id: tableId, invite });
  if (error instanceof BaizeError && error.code === 'invalid_request')
    return <DeadEnd heading={t`No such table`} reason={t`This link is not whole. Ask for it again.`} />;

  const lead = table
    ? `${isolate(table.options.name)} · ${introductions[table.options.game].title()}`
    : error && t`This table has closed, or it is private.`;
  return (
    <Page title={t`Hand history`} narrow>
      <PageHead heading={t`Hand history`} lead={lead}>
        {table && (
          <Link href={`/t/${tableId}${fragment}`} className="button">
            <Icon name="back" /> <Trans>Back to the table</Trans>
          </Link>
        )}
      </PageHead>
      <Section title={t`Hands`}>
        <OwnDownloads tableId={tableId} invite={invite} />
        <HandList of={{ table: tableId, invite }} everyMs={table ? NOW_AND_THEN_MS : undefined} />
      </Section>
    </Page>
  );
}

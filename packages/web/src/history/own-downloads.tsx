import { t } from '@lingui/core/macro';
import { useAccount } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';
import { TrackerDownloads } from '../table/tracker-downloads.js';

/** All of one's hands of poker at a table, for a tracker. They outlive the table, so its latest hand tells the game. */
export function OwnDownloads({ tableId: id, invite }: { tableId: string; invite: string | undefined }) {
  const { data } = useAnswer('GET /api/hands', useAccount() && { table: id, invite, limit: 1 });
  if (data?.hands[0]?.game !== 'holdem') return null;
  return (
    <div className="hand-downloads">
      <span className="soft">{t`All your hands here, for a tracker:`}</span>
      <TrackerDownloads tableId={id} />
    </div>
  );
}

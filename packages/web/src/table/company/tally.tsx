import type { Table } from '@baize/client';
import { hasHouse, MAX_TALLY_LINES, sum, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { Net } from '../../design/chips.js';
import { PersonName } from '../../design/name.js';
import { formatChips } from '../../design/numbers.js';
import { DownloadButton } from '../download-button.js';
import { TrackerDownloads } from '../tracker-downloads.js';
import { useRoom } from '../../session/session.js';
import './company.css';

interface Props {
  table: Table;
  /** The table as far as it has been shown. */
  view: TableView;
  viewerId: string | null;
}

/** Everyone's running result at this table, the best first. What they have won, the house has lost. */
export function Tally({ table, view, viewerId }: Props) {
  const room = useRoom();
  const { id, tally, seats, options } = view;
  const { invite } = table.state;
  if (tally.length === 0)
    return <p className="soft tally__note">{t`Results appear here after the first hand.`}</p>;
  const hasStacks = tally.some(({ boughtIn }) => boughtIn !== undefined);
  const among = tally.map(({ name }) => name);
  const isSeated = (playerId: string) => seats.some((seat) => seat?.playerId === playerId);
  const hasPlayed = tally.some(({ playerId, hands }) => playerId === viewerId && hands > 0);
  return (
    <>
      <div className="tally" role="group" aria-label={t`Running results`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Player`}</th>
              <th scope="col">{hasStacks ? t`Bought` : t`Hands`}</th>
              {hasStacks && <th scope="col">{t`Stack`}</th>}
              <th scope="col">{t`Net`}</th>
            </tr>
          </thead>
          <tbody>
            {tally
              .toSorted((a, b) => b.net - a.net || a.name.localeCompare(b.name))
              .map((line) => (
                <tr key={line.playerId} aria-current={line.playerId === viewerId || undefined}>
                  <th scope="row">
                    <PersonName oneLine person={line} among={among} realName={false} />
                    {!isSeated(line.playerId) && (
                      <small> {t({ message: 'left', context: 'has left the table' })}</small>
                    )}
                  </th>
                  <td>{formatChips(line.boughtIn ?? line.hands)}</td>
                  {hasStacks && <td>{formatChips((line.stack ?? 0) + (line.cashedOut ?? 0))}</td>}
                  <td>
                    <Net value={line.net} />
                  </td>
                </tr>
              ))}
            {hasHouse(options) && (
              <tr>
                <th scope="row">
                  {tally.length < MAX_TALLY_LINES ? t`Dealer` : t`Dealer and earlier players`}
                </th>
                <td />
                <td>
                  <Net value={0 - sum(tally.map(({ net }) => net))} />
                </td>
              </tr>
            )}
          </tbody>
        </table>
      </div>
      {tally.some(({ cashedOut }) => cashedOut) && (
        <p className="soft tally__note">{t`A stack includes what its player took away on leaving.`}</p>
      )}
      <div className="tally__links">
        <Link href={`/t/${id}/hands${invite ? `#${invite}` : ''}`}>{t`All hands at this table`}</Link>
        <DownloadButton
          label="CSV"
          file={`baize-${id}.csv`}
          text={() => room.request('GET /api/tables/:id/csv', { id, invite: invite ?? undefined })}
        />
      </div>
      {hasStacks && hasPlayed && (
        <div className="tally__links">
          <span className="soft">{t`My hands`}</span>
          <TrackerDownloads tableId={id} />
        </div>
      )}
    </>
  );
}

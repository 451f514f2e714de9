import { useRoom } from '../session/session.js';
import { DownloadButton } from './download-button.js';

/** All of one's hands of poker at a table, in the two forms that other tools read. */
export function TrackerDownloads({ tableId: id }: { tableId: string }) {
  const room = useRoom();
  return (
    <>
      <DownloadButton
        label="PHH"
        file={`baize-${id}.phhs`}
        text={() => room.request('GET /api/me/tables/:id/phh', { id })}
      />
      <DownloadButton
        label="PokerStars"
        file={`baize-${id}.txt`}
        text={() => room.request('GET /api/me/tables/:id/pokerstars', { id })}
      />
    </>
  );
}

import { type HandRecord, handText } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useRoom } from '../session/session.js';
import { DownloadButton } from '../table/download-button.js';

/** `canTell` is false for a record that cannot be played, and so cannot be put into words. */
export function Downloads({ record, canTell }: { record: HandRecord; canTell: boolean }) {
  const room = useRoom();
  const name = `baize-${record.tableId}-hand-${record.handNumber}`;
  const hand = { id: record.id, invite: location.hash.slice(1) || undefined };
  return (
    <div className="replay-downloads">
      <DownloadButton
        label="JSON"
        file={`${name}.json`}
        text={() => `${JSON.stringify(record, null, 2)}\n`}
      />
      {canTell && <DownloadButton label={t`Text`} file={`${name}.txt`} text={() => handText(record)} />}
      {canTell && record.game === 'holdem' && (
        <>
          <DownloadButton
            label="PHH"
            file={`${name}.phh`}
            text={() => room.request('GET /api/hands/:id/phh', hand)}
          />
          <DownloadButton
            label="PokerStars"
            file={`${name}-pokerstars.txt`}
            text={() => room.request('GET /api/hands/:id/pokerstars', hand)}
          />
        </>
      )}
    </div>
  );
}

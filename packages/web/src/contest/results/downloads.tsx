import type { ContestState } from '@baize/client';
import { hasBlinds } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Icon } from '../../design/icon.js';
import { saveFile } from '../../design/save-file.js';
import { useCommand } from '../../design/use-command.js';
import { currentRoom, useAccount } from '../../session/session.js';
import { DownloadButton } from '../../table/download-button.js';

/** The results for a spreadsheet. Only staff's has real names. An entrant can also take their poker hands. */
export function Downloads({ state: { code, options, me } }: { state: ContestState }) {
  const isStaff = useAccount()?.staff;
  const press = useCommand();
  const withRealNames = async () =>
    saveFile(
      `contest-${code}-names.csv`,
      'text/csv',
      await currentRoom().request('GET /api/staff/contest/results.csv', { code }),
    );
  return (
    <div className="contest-links">
      <a className="button button--small" href={`/api/contests/${code}/results.csv`} download>
        <Icon name="download" /> {t`Download CSV`}
      </a>
      {isStaff && (
        <button type="button" className="button button--small" {...press(withRealNames)}>
          <Icon name="download" /> {t`With real names`}
        </button>
      )}
      {me && hasBlinds(options.game) && (
        <div className="contest-links">
          <span className="soft">{t`Your hands:`}</span>
          <DownloadButton
            label="PHH"
            file={`contest-${code}.phhs`}
            text={() => currentRoom().request('GET /api/me/contests/:code/phh', { code })}
          />
          <DownloadButton
            label="PokerStars"
            file={`contest-${code}.txt`}
            text={() => currentRoom().request('GET /api/me/contests/:code/pokerstars', { code })}
          />
        </div>
      )}
    </div>
  );
}

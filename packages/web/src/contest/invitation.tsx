import type { ContestState } from '@baize/client';
import { Trans } from '@lingui/react/macro';
import { ShareLink, shareUrl } from '../frame/share.js';
import { contestPath } from '../frame/paths.js';
import { spaced } from './words.js';

export function Invitation({ state: { code, open } }: { state: ContestState }) {
  const url = shareUrl(contestPath(code));
  const { host } = new URL(url);
  return (
    <div className="contest-invitation">
      <p className="soft">
        {open ? (
          <Trans>
            Enter at <b translate="no">{host}</b> with the code
          </Trans>
        ) : (
          <Trans>
            Watch at <b translate="no">{host}</b> with the code
          </Trans>
        )}
      </p>
      <p className="contest-code" translate="no">
        {spaced(code)}
      </p>
      <ShareLink url={url} />
    </div>
  );
}

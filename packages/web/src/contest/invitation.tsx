import type { ContestState } from '@baize/client';
import { ShareLink, shareUrl } from '../design/share.js';
import { contestPath } from './paths.js';
import { spaced } from './words.js';

export function Invitation({ state: { code, open } }: { state: ContestState }) {
  const url = shareUrl(contestPath(code));
  return (
    <div className="contest-invitation">
      <p className="soft">
        {open ? 'Enter' : 'Watch'} at <b translate="no">{new URL(url).host}</b> with the code
      </p>
      <p className="contest-code" translate="no">
        {spaced(code)}
      </p>
      <ShareLink url={url} />
    </div>
  );
}

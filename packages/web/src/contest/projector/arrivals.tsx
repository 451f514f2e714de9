import type { Contest } from '@baize/client';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { isLoopback, QrCode, shareUrl } from '../../frame/share.js';
import { useRoomState } from '../../session/session.js';
import { useLiveState } from '../../session/use-watched.js';
import { contestPath } from '../../frame/paths.js';
import { Entrant } from '../standings/entrant.js';
import { spaced } from '../words.js';
import { useTurningPages } from './use-turning-pages.js';

/** As many of the longest names as fit at once. Past the first few they get smaller. */
const NAMES = { large: 6, medium: 12, most: 20 };

function useContestUrl(code: string): URL {
  // The room's public address may be heard of after the contest is.
  useRoomState(({ info }) => info?.publicUrl);
  return new URL(shareUrl(contestPath(code)));
}

/** How to enter, and who has: the latest first, so that everyone sees their own name arrive. */
export function Arrivals({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { code, entrants } = state;
  const url = useContestUrl(code);
  const { host } = url;
  const { lines, range } = useTurningPages(contest, state, NAMES.most, entrants);
  return (
    <>
      <div className="projector__invitation baize">
        <div>
          <p>
            <Trans>
              Go to <b translate="no">{host}</b> and type
            </Trans>
          </p>
          <p className="projector__code" translate="no">
            {spaced(code)}
          </p>
          {isLoopback(url.href) && (
            <small>
              <Trans>
                For phones on your Wi-Fi, start Baize with <code>--lan</code>.
              </Trans>
            </small>
          )}
        </div>
        <QrCode text={url.href} />
      </div>
      <section
        className="projector__arrivals"
        data-crowd={[NAMES.large, NAMES.medium].filter((size) => entrants > size).length}
      >
        <h2>
          {entrants === 0
            ? t`Waiting for players…`
            : plural(entrants, { one: '# player', other: '# players' })}
          {range && <small>{range}</small>}
        </h2>
        <ul className="entrants">
          {lines.map((line) => (
            <li key={line.playerId}>
              <Entrant line={line} among={lines} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

export function LateCode({ code }: { code: string }) {
  const { host } = useContestUrl(code);
  const halves = spaced(code);
  return (
    <p>
      <Trans>
        Late? Go to <b translate="no">{host}</b> and type{' '}
        <b translate="no" dir="ltr">
          {halves}
        </b>
      </Trans>
    </p>
  );
}

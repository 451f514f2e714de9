import type { Contest } from '@baize/client';
import { STANDINGS_SHOWN } from '@baize/protocol';
import { isLoopback, QrCode, shareUrl } from '../../design/share.js';
import { useRoomState } from '../../session/session.js';
import { useLiveState } from '../../session/use-watched.js';
import { contestPath } from '../paths.js';
import { Entrant } from '../standings/entrant.js';
import { useLines } from '../use-contest.js';
import { counted, spaced } from '../words.js';

/** Names get smaller past these counts, so that a class still fits. */
const CROWDS = [12, 24];

function useContestUrl(code: string): URL {
  // The room's public address may be heard of after the contest is.
  useRoomState(({ info }) => info?.publicUrl);
  return new URL(shareUrl(contestPath(code)));
}

/** How to enter, and who has: the latest first, so that everyone sees their own name arrive. */
export function Arrivals({ contest }: { contest: Contest }) {
  const { code, standings, entrants } = useLiveState(contest);
  const url = useContestUrl(code);
  useLines(contest, 0, STANDINGS_SHOWN.max);
  return (
    <>
      <div className="projector__invitation baize">
        <div>
          <p>
            Go to <b translate="no">{url.host}</b> and type
          </p>
          <p className="projector__code" translate="no">
            {spaced(code)}
          </p>
          {isLoopback(url.href) && (
            <small>
              For phones on your Wi-Fi, start Baize with <code>--lan</code>.
            </small>
          )}
        </div>
        <QrCode text={url.href} />
      </div>
      <section className="projector__arrivals" data-crowd={CROWDS.filter((size) => entrants > size).length}>
        <h2>{entrants === 0 ? 'Waiting for players…' : counted(entrants, 'player')}</h2>
        <ul className="entrants">
          {standings.map((line) => (
            <li key={line.playerId}>
              <Entrant line={line} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

export const LateCode = ({ code }: { code: string }) => (
  <p>
    Late? Go to <b translate="no">{useContestUrl(code).host}</b> and type <b translate="no">{spaced(code)}</b>
  </p>
);

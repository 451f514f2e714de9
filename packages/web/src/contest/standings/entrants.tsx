import type { Contest } from '@baize/client';
import { STANDINGS_SHOWN } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Notice } from '../../design/notice.js';
import { formatChips } from '../../design/numbers.js';
import { Section } from '../../frame/page.js';
import { useLiveState } from '../../session/use-watched.js';
import { useIsHost } from '../use-contest.js';
import { Entrant } from './entrant.js';
import { RemoveButton } from './remove-button.js';
import { usePages } from './use-pages.js';

/** Who has entered so far. A page reads from its earliest, so that an arrival moves nobody from under a finger. */
export function Entrants({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { standings, entrants, me } = state;
  const isHost = useIsHost(state);
  const pager = usePages(contest, STANDINGS_SHOWN.max);
  return (
    <Section title={t`Entrants`} aside={<span className="tag">{formatChips(entrants)}</span>}>
      {entrants === 0 ? (
        <Notice icon="users">
          <p>{t`Nobody yet. Names appear here as people enter.`}</p>
        </Notice>
      ) : (
        <ul className="entrants">
          {standings.toReversed().map((line) => (
            <li key={line.playerId} data-own={line.playerId === me?.playerId || undefined}>
              <Entrant line={line} among={standings} />
              {isHost && <RemoveButton contest={contest} line={line} />}
            </li>
          ))}
        </ul>
      )}
      {pager}
    </Section>
  );
}

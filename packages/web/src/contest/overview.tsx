import type { Contest, ContestState } from '@baize/client';
import { STANDINGS_SHOWN } from '@baize/protocol';
import { Link } from 'wouter';
import { Icon } from '../design/icon.js';
import { Page, Section } from '../frame/page.js';
import { useLiveState } from '../session/use-watched.js';
import { ContestHead } from './contest-head.js';
import { WithdrawButton } from './entry.js';
import { Invitation } from './invitation.js';
import { watchingPath } from './paths.js';
import { Primer } from './primer.js';
import { RoundLinks } from './results/round-links.js';
import { Standings } from './standings/standings.js';
import { counted } from './words.js';

function TablesPlaying({ state: { code, tables, tablesPlaying } }: { state: ContestState }) {
  if (tables.length === 0) return null;
  return (
    <Section title="Still playing">
      <ul className="contest-tables">
        {tables.map(({ tableId, number, handsPlayed, hands }) => (
          <li key={tableId}>
            <Link href={watchingPath(code, tableId)}>
              <b>
                <Icon name="eye" /> <span className="visually-hidden">Watch </span>Table {number}
              </b>
              <small>
                Hand {Math.min(handsPlayed + 1, hands)} of {hands}
              </small>
              <i style={{ backgroundSize: `${(100 * handsPlayed) / hands}% 100%` }} />
            </Link>
          </li>
        ))}
      </ul>
      {tablesPlaying > tables.length && (
        <p className="contest-more">And {counted(tablesPlaying - tables.length, 'more table')}.</p>
      )}
    </Section>
  );
}

/** A contest in play, for whoever is not at a table: between rounds, out of chips, late, hosting or looking on. */
export function Overview({ contest, onReturn }: { contest: Contest; onReturn: () => void }) {
  const state = useLiveState(contest);
  const { options, me, open, entrants } = state;
  return (
    <Page title={options.name}>
      <ContestHead contest={contest}>
        {me?.tableId && (
          <button type="button" className="button button--primary" onClick={onReturn}>
            Back to your table
          </button>
        )}
      </ContestHead>
      <TablesPlaying state={state} />
      <div className="page__columns">
        <div className="page__stack">
          {me?.latecomer && <Primer options={options} entrants={entrants} />}
          <Section title="Standings">
            <Standings contest={contest} lines={STANDINGS_SHOWN.max} />
          </Section>
        </div>
        <div className="page__stack">
          {open && (
            <Section title="Invite latecomers">
              <Invitation state={state} />
            </Section>
          )}
          <RoundLinks state={state} />
          <WithdrawButton contest={contest} />
        </div>
      </div>
    </Page>
  );
}

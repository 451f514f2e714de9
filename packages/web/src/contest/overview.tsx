import type { Contest, ContestState } from '@baize/client';
import { STANDINGS_SHOWN } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Icon } from '../design/icon.js';
import { Page, Section } from '../frame/page.js';
import { useLiveState } from '../session/use-watched.js';
import { ChatSection } from './chat-section.js';
import { ContestHead } from './contest-head.js';
import { Invitation } from './invitation.js';
import { watchingPath } from '../frame/paths.js';
import { Primer } from './primer.js';
import { RoundLinks } from './results/round-links.js';
import { Standings } from './standings/standings.js';
import { WithdrawButton } from './withdraw-button.js';
import { handOf } from './words.js';

function TablesPlaying({ state: { code, tables, tablesPlaying, end } }: { state: ContestState }) {
  if (tables.length === 0) return null;
  const more = tablesPlaying - tables.length;
  return (
    <Section title={t`Still playing`}>
      <ul className="contest-tables">
        {tables.map(({ tableId, number, handsPlayed, hands }) => (
          <li key={tableId}>
            <Link href={watchingPath(code, tableId)}>
              <b>
                <Icon name="eye" />{' '}
                <Trans>
                  <span className="visually-hidden">Watch </span>Table {number}
                </Trans>
              </b>
              <small>{handOf(Math.min(handsPlayed + 1, hands || Infinity), hands, end)}</small>
              {hands > 0 && <i style={{ backgroundSize: `${(100 * handsPlayed) / hands}% 100%` }} />}
            </Link>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p className="contest-more">
          {plural(more, { one: 'And # more table.', other: 'And # more tables.' })}
        </p>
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
            {t`Back to your table`}
          </button>
        )}
      </ContestHead>
      <TablesPlaying state={state} />
      <div className="page__columns">
        <div className="page__stack">
          {me?.latecomer && <Primer options={options} entrants={entrants} />}
          <Section title={t`Standings`}>
            <Standings contest={contest} lines={STANDINGS_SHOWN.max} />
          </Section>
        </div>
        <div className="page__stack">
          <ChatSection contest={contest} />
          {open && (
            <Section title={t`Invite latecomers`}>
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

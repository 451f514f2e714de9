import type { League } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useRef } from 'react';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Icon } from '../../design/icon.js';
import { saveFile } from '../../design/save-file.js';
import { toastError } from '../../design/toast.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { i18n } from '../../words/i18n.js';
import { ProjectButton } from './league-projector.js';
import { LeagueTable } from './league-table.js';

const dates = new Intl.DateTimeFormat(i18n.locale, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  /** Newest first. */
  leagues: League[];
  shown: League;
  /** Whether it has just been played, and so is what the teacher waits for. */
  isNew: boolean;
  onShow: (id: string) => void;
  onProject: () => void;
  onDeleted: () => void;
}

export function PastLeagues({ leagues, shown, isNew, onShow, onProject, onDeleted }: Props) {
  const room = useRoom();
  const top = useRef<HTMLDivElement>(null);
  const { id, at, seed, deals, results } = shown;
  useEffect(() => {
    if (isNew) top.current?.closest('section')?.scrollIntoView();
  }, [isNew]);
  async function download() {
    const text = await room.request('GET /api/staff/leagues/:id/results.csv', { id });
    // Reading it as text took off the mark by which a spreadsheet knows UTF-8.
    saveFile(`${shown.class} ${shown.game} ${at.slice(0, 10)}.csv`, 'text/csv', `\ufeff${text}`);
  }

  return (
    <Section title={t`The league’s results`}>
      <div ref={top} className="staff-actions league-actions">
        <select
          className="field"
          aria-label={t`When the league was played`}
          value={id}
          onChange={({ target }) => onShow(target.value)}
        >
          {leagues.map((league) => (
            <option key={league.id} value={league.id}>
              {dates.format(new Date(league.at))}
            </option>
          ))}
        </select>
        <ProjectButton onClick={onProject} />
        <button className="button button--small" onClick={() => void download().catch(toastError)}>
          <Icon name="download" /> {t`Download with real names`}
        </button>
        <ConfirmButton
          className="button button--small"
          question={t`Delete this league?`}
          consequence={t`Its results are gone for good. The bots stay.`}
          action={t`Delete the league`}
          onConfirm={() => room.request('POST /api/staff/leagues/delete', { id }).then(onDeleted)}
        >
          {t`Delete`}
        </ConfirmButton>
      </div>
      <LeagueTable lines={results} />
      <p className="section__note league-seed">
        {plural(deals, { one: 'It played # deal.', other: 'It played # deals.' })}{' '}
        <Trans>
          Its seed was <code dir="ltr">{seed}</code>.
        </Trans>
      </p>
    </Section>
  );
}

import { t } from '@lingui/core/macro';
import { ConfirmButton } from '../../design/confirm-button.js';
import { messageOf } from '../../design/toast.js';
import { Section } from '../../frame/page.js';
import { ProjectButton } from './league-projector.js';
import { LeagueTable } from './league-table.js';
import type { Run } from './use-league-run.js';

type Props = { run: Run } & Record<'onStop' | 'onSaveAgain' | 'onProject', () => void>;

export function LeagueProgress({ run: { league, share, saveError }, onStop, onSaveAgain, onProject }: Props) {
  const reason = saveError === undefined ? null : messageOf(saveError);
  return (
    <Section title={t`The league is being played`}>
      {reason === null ? (
        <>
          <progress className="league-progress" aria-label={t`Played so far`} value={share || undefined} />
          <p className="section__note">{t`It is played in this browser, so stay on this page until it is over.`}</p>
        </>
      ) : (
        <p
          className="league-warning"
          role="alert"
        >{t`The league is over, but could not be saved. ${reason}`}</p>
      )}
      <div className="staff-actions">
        {reason !== null && (
          <button
            className="button button--small button--primary"
            onClick={onSaveAgain}
          >{t`Try again`}</button>
        )}
        <ProjectButton onClick={onProject} />
        <ConfirmButton
          className="button button--small"
          question={t`Give up this league?`}
          consequence={t`Nothing of it is kept. You can run another.`}
          action={t`Give it up`}
          onConfirm={() => Promise.resolve(onStop())}
        >
          {t({ message: 'Stop', context: 'a league that is being played' })}
        </ConfirmButton>
      </div>
      {league.results.length > 0 && <LeagueTable lines={league.results} />}
    </Section>
  );
}

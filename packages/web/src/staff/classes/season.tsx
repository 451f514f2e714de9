import { Link } from 'wouter';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Awaited } from '../../design/notice.js';
import { plural, t } from '@lingui/core/macro';
import { Section } from '../../frame/page.js';
import { BoardLines } from '../../players/boards.js';
import { useRoom } from '../../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../../session/use-answer.js';

const PLACES_SHOWN = 3;

export function SeasonPanel() {
  const room = useRoom();
  const { data, error, retry } = useAnswer(
    'GET /api/leaderboard/:board',
    { board: 'season' },
    { everyMs: NOW_AND_THEN_MS },
  );
  if (!data) return <Awaited error={error} retry={retry} />;
  const { number, contests } = data.season;
  const next = number + 1;
  return (
    <Section
      title={t`Season ${number}`}
      aside={contests > 0 && <Link href="/leaders">{t`Whole table`}</Link>}
    >
      <p className="section__note">
        {t`In a contest that staff host, each member gets a point for every member whom they finish ahead of.`}{' '}
        {contests > 0
          ? plural(contests, { one: '# contest so far.', other: '# contests so far.' })
          : t`None has finished yet.`}
      </p>
      {contests > 0 && (
        <div className="form">
          <BoardLines board="season" standings={data.standings.slice(0, PLACES_SHOWN)} />
          <ConfirmButton
            className="button"
            question={t`End season ${number}?`}
            consequence={t`Everyone’s points go back to nothing, in every class. The staff log keeps the first three. To keep the rest, download each class’s results first.`}
            action={t`Start season ${next}`}
            onConfirm={() => room.request('POST /api/staff/season', {}).then(retry)}
          >
            {t`Start a new season`}
          </ConfirmButton>
        </div>
      )}
    </Section>
  );
}

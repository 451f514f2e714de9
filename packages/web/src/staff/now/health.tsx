import type { HealthCheck } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { formatWhen } from '../../design/when.js';
import { Icon, type IconName } from '../../design/icon.js';
import { Awaited } from '../../design/notice.js';
import { Section } from '../../frame/page.js';
import { useRoomState } from '../../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../../session/use-answer.js';

const ICONS: Record<HealthCheck['state'], IconName> = {
  good: 'check',
  checking: 'clock',
  warning: 'warning',
  bad: 'warning',
};

/** A server that can't reach Redis can't tell who is staff, and so can't answer. */
const CUT_OFF: HealthCheck = { name: 'redis', state: 'bad', text: '', details: [] };

function wordsFor({ name, state, at }: HealthCheck): string | undefined {
  const time = at ? formatWhen(at) : '';
  const words: Record<HealthCheck['name'], Partial<Record<HealthCheck['state'], string>>> = {
    books: {
      good: t`Every chip is accounted for.`,
      checking: t`The books are being checked.`,
      bad: t`The books don’t balance. Show this to whoever installed Baize.`,
    },
    playersFile: {
      good: t`players.dat is up to date.`,
      checking: t`No server is writing players.dat at this moment.`,
      warning: t`players.dat is up to date, but not all of its rows could be read when it was last loaded.`,
      bad: t`players.dat could not be brought up to date. Play goes on and no chip is lost. Show this to whoever installed Baize.`,
    },
    redis: {
      good: t`Redis is saving every move to disk as it is made.`,
      warning: t`Redis is working, but needs a look. Show this to whoever installed Baize.`,
      bad: t`Redis is not taking writes, so play has stopped. It goes on by itself once Redis is back.`,
    },
    backups: {
      good: t`The latest backup is from ${time}. One is taken on each day that finds the room changed.`,
      checking: t`There is no backup yet. One is taken on each day that finds the room changed.`,
      bad: t`The daily backup could not be taken. Show this to whoever installed Baize.`,
    },
  };
  return words[name][state];
}

export function Health() {
  const answer = useAnswer('GET /api/staff/health', {}, { everyMs: NOW_AND_THEN_MS });
  const status = useRoomState((state) => state.status);
  const checks = status === 'unavailable' ? [CUT_OFF] : answer.data?.checks;
  return (
    <Section title={t`Health`}>
      {status === 'offline' ? (
        <p className="soft">{t`The server can’t be reached, so its health is not known.`}</p>
      ) : !checks ? (
        <Awaited {...answer} />
      ) : (
        <ul className="staff-health">
          {checks.map((check) => (
            <li key={check.name} data-state={check.state}>
              <Icon name={ICONS[check.state]} />
              <p className="staff-row__text">
                {wordsFor(check) ?? check.text}
                {check.details.map((detail) => (
                  <small key={detail} lang="en" dir="ltr">
                    {detail}
                  </small>
                ))}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

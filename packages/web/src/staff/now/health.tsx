import type { HealthCheck } from '@baize/protocol';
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
const CUT_OFF: HealthCheck = {
  name: 'redis',
  state: 'bad',
  text: 'Redis is not taking writes, so play has stopped. It goes on by itself once Redis is back.',
  details: [],
};

export function Health() {
  const answer = useAnswer('GET /api/staff/health', {}, { everyMs: NOW_AND_THEN_MS });
  const status = useRoomState((state) => state.status);
  const checks = status === 'unavailable' ? [CUT_OFF] : answer.data?.checks;
  return (
    <Section title="Health">
      {status === 'offline' ? (
        <p className="soft">The server can’t be reached, so its health is not known.</p>
      ) : !checks ? (
        <Awaited {...answer} />
      ) : (
        <ul className="staff-health">
          {checks.map(({ name, state, text, details }) => (
            <li key={name} data-state={state}>
              <Icon name={ICONS[state]} />
              <p className="staff-row__text">
                {text}
                {details.map((detail) => (
                  <small key={detail}>{detail}</small>
                ))}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

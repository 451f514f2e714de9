import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Name } from '../../design/name.js';
import { Awaited } from '../../design/notice.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { PersonLink } from '../person-link.js';
import { Time } from '../time.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';

const STEP = 8;

export function RecentChat() {
  const room = useRoom();
  const answer = useAnswer('GET /api/staff/chat', {}, { everyMs: OFTEN_MS });
  const [count, setCount] = useState(STEP);
  const lines = answer.data?.lines;
  return (
    <Section title={t`Chat`}>
      {!lines && <Awaited {...answer} />}
      {lines?.length === 0 && <p className="soft">{t`Nothing has been said lately, at any table.`}</p>}
      <ul className="rows">
        {lines?.slice(0, count).map(({ id, tableId, tableName, playerId, name, text, at }) => (
          <li key={id} className="staff-row">
            <p className="staff-row__text">
              <PersonLink id={playerId} name={name} /> <bdi>{text}</bdi>
              <small>
                <Time at={at} />{' '}
                {tableName && (
                  <>
                    · <Name>{tableName}</Name>
                  </>
                )}
              </small>
            </p>
            <ConfirmButton
              className="button button--small"
              question={t`Delete this line?`}
              consequence={t`“${text}” goes from every screen. The staff log keeps it.`}
              action={t`Delete the line`}
              onConfirm={() =>
                room.request('POST /api/staff/chat/delete', { tableId, lineId: id }).then(answer.retry)
              }
            >
              {t`Delete`}
            </ConfirmButton>
          </li>
        ))}
      </ul>
      {lines && lines.length > count && (
        <button className="button button--small" onClick={() => setCount(count + 3 * STEP)}>
          {t`Show earlier lines`}
        </button>
      )}
    </Section>
  );
}

import type { Pupil } from '@baize/protocol';
import { useState } from 'react';
import { formatChips, Net } from '../../design/chips.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Name } from '../../design/name.js';
import { plural, t } from '@lingui/core/macro';
import { PersonLink } from '../person-link.js';

interface Props {
  pupils: Pupil[];
  onNewCards: (chosen: Pupil[]) => Promise<void>;
  onTakeOut: (chosen: Pupil[]) => Promise<void>;
}

export function Roster({ pupils, onNewCards, onTakeOut }: Props) {
  const [ids, setIds] = useState<string[]>([]);
  const chosen = pupils.filter(({ id }) => ids.includes(id));
  return (
    <>
      <table className="roster">
        <thead>
          <tr>
            <th scope="col">
              <label>
                <input
                  type="checkbox"
                  checked={chosen.length === pupils.length}
                  onChange={({ target }) => setIds(target.checked ? pupils.map(({ id }) => id) : [])}
                />
                {t`All pupils`}
              </label>
            </th>
            <th scope="col">{t`Points`}</th>
            <th scope="col">{t`Chips`}</th>
            <th scope="col">{t`Winnings`}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id, login, name, points, chips, winnings, banned, lastLoginAt }) => (
            <tr key={id}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    checked={ids.includes(id)}
                    onChange={({ target }) =>
                      setIds(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
                    }
                  />
                  <span>
                    <Name>{name || login}</Name>{' '}
                    {banned && <span className="tag staff-tag" data-tag="banned">{t`banned`}</span>}
                    <small>
                      <PersonLink id={id} name={login} realName="" />
                      {lastLoginAt === null && ` · ${t`not been in yet`}`}
                    </small>
                  </span>
                </label>
              </th>
              <td>{formatChips(points)}</td>
              <td>{formatChips(chips)}</td>
              <td>
                <Net value={winnings} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="class-actions roster__actions">
        <span className="soft">
          {chosen.length > 0
            ? plural(chosen.length, { one: '# ticked', other: '# ticked' })
            : t`Lost a card? Tick the pupil. To correct a name, open their login.`}
        </span>
        {chosen.length > 0 && (
          <>
            <ConfirmButton
              className="button button--small button--primary"
              question={plural(chosen.length, {
                one: 'Make a new card for # pupil?',
                other: 'Make new cards for # pupils?',
              })}
              consequence={t`They get a new password and are logged out. The old card stops working.`}
              action={t`Make new cards`}
              onConfirm={() => onNewCards(chosen)}
            >
              {t`New cards`}
            </ConfirmButton>
            <ConfirmButton
              className="button button--small"
              question={plural(chosen.length, {
                one: 'Take # pupil out of the class?',
                other: 'Take # pupils out of the class?',
              })}
              consequence={t`They keep their account, password and chips. To delete an account, find it under People.`}
              action={t`Take out of the class`}
              onConfirm={() => onTakeOut(chosen)}
            >
              {t`Take out`}
            </ConfirmButton>
          </>
        )}
      </div>
    </>
  );
}

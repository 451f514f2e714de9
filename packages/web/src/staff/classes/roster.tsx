import type { Pupil } from '@baize/protocol';
import { useState } from 'react';
import { formatChips, Net } from '../../design/chips.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Name } from '../../design/name.js';
import { counted } from '../../contest/words.js';

interface Props {
  pupils: Pupil[];
  onNewCards: (chosen: Pupil[]) => Promise<void>;
  onTakeOut: (chosen: Pupil[]) => Promise<void>;
}

export function Roster({ pupils, onNewCards, onTakeOut }: Props) {
  const [ids, setIds] = useState<string[]>([]);
  const chosen = pupils.filter(({ id }) => ids.includes(id));
  const who = counted(chosen.length, 'pupil');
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
                All pupils
              </label>
            </th>
            <th scope="col">Points</th>
            <th scope="col">Chips</th>
            <th scope="col">Winnings</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id, login, name, points, chips, winnings, lastLoginAt }) => (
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
                    <Name>{name || login}</Name>
                    <small>
                      <Name>{login}</Name>
                      {lastLoginAt === null && ' · not been in yet'}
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
          {chosen.length > 0 ? `${chosen.length} ticked` : 'Lost a card? Tick the pupil.'}
        </span>
        {chosen.length > 0 && (
          <>
            <ConfirmButton
              className="button button--small button--primary"
              question={`Make a new card for ${who}?`}
              consequence="They get a new password and are logged out. The old card stops working."
              action="Make new cards"
              onConfirm={() => onNewCards(chosen)}
            >
              New cards
            </ConfirmButton>
            <ConfirmButton
              className="button button--small"
              question={`Take ${who} out of the class?`}
              consequence="They keep their account, password and chips. To delete an account, find it under People."
              action="Take out of the class"
              onConfirm={() => onTakeOut(chosen)}
            >
              Take out
            </ConfirmButton>
          </>
        )}
      </div>
    </>
  );
}

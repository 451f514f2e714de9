import { MAX_LENGTH, type OpenTablePage } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { introductions } from '../../games/introductions.js';
import { useState } from 'react';
import { Link } from 'wouter';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Dialog } from '../../design/dialog.js';
import { Field, Form, type Typed } from '../../design/form.js';
import { isolate } from '../../design/isolate.js';
import { Name, PersonName } from '../../design/name.js';
import { Awaited } from '../../design/notice.js';
import { Pager, usePaging } from '../../design/pager.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { PersonLink } from '../person-link.js';
import { SearchField } from '../search-field.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';

function TableRow({ table, onChange }: { table: OpenTablePage['tables'][number]; onChange: () => void }) {
  const room = useRoom();
  const [isRenaming, setRenaming] = useState(false);
  const { id: tableId, options, players, openedBy } = table;
  async function rename(typed: Typed) {
    await room.request('POST /api/staff/tables/rename', { tableId, name: typed('name') });
    setRenaming(false);
    onChange();
  }
  const gameTitle = introductions[options.game].title();
  const tableName = isolate(options.name);
  const name = <Name>{options.name}</Name>;
  return (
    <li className="staff-row staff-row--wraps">
      <p className="staff-row__text">
        {options.private ? name : <Link href={`/t/${tableId}`}>{name}</Link>}{' '}
        {options.private && <span className="tag">{t`private`}</span>}
        <small>
          {gameTitle} · {players.length === 0 && t`Nobody seated`}
          {players.map((player, at) => (
            <span key={at}>
              {at > 0 && ', '}
              <PersonName person={player} />
            </span>
          ))}
        </small>
        {openedBy && (
          <small>
            <Trans>
              Opened by <PersonLink id={openedBy.id} name={openedBy.displayName} />
            </Trans>
          </small>
        )}
      </p>
      <button className="button button--small" aria-haspopup="dialog" onClick={() => setRenaming(true)}>
        {t`Rename`}
      </button>
      <ConfirmButton
        className="button button--small"
        question={t`Close ${tableName}?`}
        consequence={t`A hand in play is stopped, and every bet in it is returned.`}
        action={t`Close the table`}
        onConfirm={() => room.request('POST /api/staff/tables/close', { tableId }).then(onChange)}
      >
        {t`Close`}
      </ConfirmButton>
      <Dialog open={isRenaming} title={t`Rename ${tableName}`} onClose={() => setRenaming(false)}>
        <Form action={t`Rename the table`} onSubmit={rename}>
          <Field
            label={t`New name`}
            name="name"
            hint={t`Its finished hands get this name too.`}
            defaultValue={gameTitle}
            maxLength={MAX_LENGTH.tableName}
            required
            data-autofocus
          />
        </Form>
      </Dialog>
    </li>
  );
}

function Found({ search }: { search: string }) {
  const paging = usePaging<number>(`tables ${search}`);
  const offset = paging.cursor ?? 0;
  const answer = useAnswer('GET /api/staff/tables', { search, offset }, { everyMs: OFTEN_MS });
  if (!answer.data) return <Awaited {...answer} />;
  const { tables, total } = answer.data;
  const end = offset + tables.length;
  return (
    <>
      {total === 0 && (
        <p className="soft">{search ? t`No open table has that name.` : t`No tables are open.`}</p>
      )}
      <ul className="rows">
        {tables.map((table) => (
          <TableRow key={table.id} table={table} onChange={answer.retry} />
        ))}
      </ul>
      <Pager paging={paging} next={answer.fresh && end < total ? end : null} words={[t`Previous`, t`Next`]} />
    </>
  );
}

export function OpenTables() {
  const [search, setSearch] = useState('');
  return (
    <Section title={t`Open tables`} aside={<SearchField label={t`Find a table`} onSearch={setSearch} />}>
      <Found key={search} search={search} />
    </Section>
  );
}

import { MAX_LENGTH, type OpenTablePage } from '@baize/protocol';
import { games } from '@baize/rules';
import { t } from '@lingui/core/macro';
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
  const name = <Name>{options.name}</Name>;
  return (
    <li className="staff-row staff-row--wraps">
      <p className="staff-row__text">
        {options.private ? name : <Link href={`/t/${tableId}`}>{name}</Link>}{' '}
        {options.private && <span className="tag">private</span>}
        <small>
          {games[options.game].title} · {players.length === 0 && t`Nobody seated`}
          {players.map((player, at) => (
            <span key={at}>
              {at > 0 && ', '}
              <PersonName person={player} />
            </span>
          ))}
        </small>
        {openedBy && (
          <small>
            Opened by <PersonLink id={openedBy.id} name={openedBy.displayName} />
          </small>
        )}
      </p>
      <button className="button button--small" aria-haspopup="dialog" onClick={() => setRenaming(true)}>
        Rename
      </button>
      <ConfirmButton
        className="button button--small"
        question={`Close ${isolate(options.name)}?`}
        consequence="A hand in play is stopped, and every bet in it is returned."
        action="Close the table"
        onConfirm={() => room.request('POST /api/staff/tables/close', { tableId }).then(onChange)}
      >
        Close
      </ConfirmButton>
      <Dialog open={isRenaming} title={<>Rename {name}</>} onClose={() => setRenaming(false)}>
        <Form action="Rename the table" onSubmit={rename}>
          <Field
            label="New name"
            name="name"
            hint="Its finished hands get this name too."
            defaultValue={games[options.game].title}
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
        <p className="soft">{search ? 'No open table has that name.' : 'No tables are open.'}</p>
      )}
      <ul className="rows">
        {tables.map((table) => (
          <TableRow key={table.id} table={table} onChange={answer.retry} />
        ))}
      </ul>
      <Pager paging={paging} next={answer.fresh && end < total ? end : null} words={['Previous', 'Next']} />
    </>
  );
}

export function OpenTables() {
  const [search, setSearch] = useState('');
  return (
    <Section title="Open tables" aside={<SearchField label="Find a table" onSearch={setSearch} />}>
      <Found key={search} search={search} />
    </Section>
  );
}

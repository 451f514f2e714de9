import type { Person, RouteInput } from '@baize/protocol';
import { Plural } from '@lingui/react/macro';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useRoute } from 'wouter';
import { Name } from '../../design/name.js';
import { Awaited, Notice } from '../../design/notice.js';
import { Pager, usePaging } from '../../design/pager.js';
import { Segments } from '../../design/segments.js';
import { useHistoryState } from '../../design/use-history-state.js';
import { Section } from '../../frame/page.js';
import { ClassChoice } from '../../hosting/class-choice.js';
import { useAnswer } from '../../session/use-answer.js';
import { PersonLink, Tags } from '../person-link.js';
import { SearchField } from '../search-field.js';
import { ActionBar } from './action-bar.js';
import { AddPerson } from './add-person.js';
import { PersonPage } from './person-page.js';

type Query = Omit<RouteInput<'GET /api/staff/people'>, 'after'>;

const GROUPS = [
  [undefined, t`All`],
  ['guests', t`Guests`],
  ['staff', t`Staff`],
  ['muted', t`Muted`],
  ['banned', t`Banned`],
] as const;

function PersonRow({
  person,
  isTicked,
  onTick,
}: {
  person: Person;
  isTicked: boolean;
  onTick: (isTicked: boolean) => void;
}) {
  const { id, displayName, login, name, chips } = person;
  return (
    <li className="staff-row">
      <label className="staff-tick">
        <input type="checkbox" checked={isTicked} onChange={({ target }) => onTick(target.checked)} />
        <span className="visually-hidden">{displayName}</span>
      </label>
      <p className="staff-row__text">
        <PersonLink id={id} name={displayName} realName="" /> <Tags person={person} />
        <small>
          <Name>{name || (displayName === login ? '' : login)}</Name>
        </small>
      </p>
      <span>
        <Plural value={chips} one="# chip" other="# chips" />
      </span>
    </li>
  );
}

function Found({ query }: { query: Query }) {
  const paging = usePaging<string>(JSON.stringify(query));
  const answer = useAnswer('GET /api/staff/people', { ...query, after: paging.cursor });
  const [ids, setIds] = useState<string[]>([]);
  if (!answer.data) return <Awaited {...answer} />;

  const { people, total, next } = answer.data;
  // Only those in sight, so that nothing is done to someone who was ticked on another page and forgotten.
  const ticked = people.filter(({ id }) => ids.includes(id));
  const finish = () => (setIds([]), answer.retry());
  return (
    <>
      {people.length === 0 ? (
        <Notice icon="user">
          {next ? t`Nobody so far. There are more to look through.` : t`Nobody fits that.`}
        </Notice>
      ) : (
        <div className="staff-row">
          <label className="staff-tick staff-row__text">
            <input
              type="checkbox"
              checked={ticked.length === people.length}
              onChange={({ target }) => setIds(target.checked ? people.map(({ id }) => id) : [])}
            />
            {t`Tick all shown`}
          </label>
          {total !== null && (
            <span className="soft">
              <Plural value={total} one="# in all" other="# in all" />
            </span>
          )}
        </div>
      )}
      <ul className="rows">
        {people.map((person) => (
          <PersonRow
            key={person.id}
            person={person}
            isTicked={ids.includes(person.id)}
            onTick={(isTicked) =>
              setIds(isTicked ? [...ids, person.id] : ids.filter((id) => id !== person.id))
            }
          />
        ))}
      </ul>
      <Pager paging={paging} next={answer.fresh ? next : null} words={[t`Previous`, t`Next`]} />
      <div className={ticked.length > 0 ? 'staff-ticked' : undefined}>
        {ticked.length > 0 && (
          <b role="status">
            <Plural value={ticked.length} one="# ticked" other="# ticked" />
          </b>
        )}
        <ActionBar people={ticked} onDone={finish} />
      </div>
    </>
  );
}

function PeopleList() {
  const [query, setQuery] = useHistoryState<Query>('people', { search: '' });
  return (
    <Section title={t`People`} aside={<AddPerson />}>
      <div className="staff-filters">
        <SearchField
          label={t`Search by name or login`}
          initial={query.search}
          onSearch={(search) => setQuery({ ...query, search })}
        />
        <Segments
          legend={t`Show`}
          options={GROUPS}
          value={query.group}
          onChange={(group) => setQuery({ ...query, group })}
        />
        <ClassChoice
          label={t`Class`}
          none={t`Any class`}
          value={query.class ?? null}
          onChange={(name) => setQuery({ ...query, class: name ?? undefined })}
        />
      </div>
      <Found key={JSON.stringify(query)} query={query} />
    </Section>
  );
}

export function PeopleSection() {
  const [isOne, params] = useRoute('/staff/people/:id');
  return isOne ? <PersonPage id={params.id} /> : <PeopleList />;
}

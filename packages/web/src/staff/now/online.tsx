import type { Place } from '@baize/protocol';
import { isolate } from '../../design/isolate.js';
import { Awaited } from '../../design/notice.js';
import { formatChips } from '../../design/numbers.js';
import { Pager, usePaging } from '../../design/pager.js';
import { Section } from '../../frame/page.js';
import { PersonLink, Tags } from '../person-link.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';

const DOING: Record<Place['kind'], string> = {
  playing: 'Playing at',
  watching: 'Watching',
  contest: 'In the contest',
};

const whereabouts = (places: Place[]) =>
  places.map(({ kind, name }) => `${DOING[kind]} ${isolate(name)}`).join(' · ') || 'Not at a table';

export function Online() {
  const paging = usePaging<string>('online');
  const answer = useAnswer('GET /api/staff/online', { after: paging.cursor }, { everyMs: OFTEN_MS });
  const { data } = answer;
  const visitors = data?.visitors ? `, and ${formatChips(data.visitors)} not logged in` : '';
  return (
    <Section
      title="Online"
      aside={data && <span className="soft">{formatChips(data.total) + visitors}</span>}
    >
      {!data && <Awaited {...answer} />}
      <ul className="rows">
        {data?.people.map((person) => (
          <li key={person.id} className="staff-row">
            <p className="staff-row__text">
              <PersonLink id={person.id} name={person.displayName} realName={person.name} />{' '}
              <Tags person={person} />
              <small>{whereabouts(person.places)}</small>
            </p>
          </li>
        ))}
      </ul>
      <Pager paging={paging} next={data?.next ?? null} words={['Previous', 'Next']} />
    </Section>
  );
}

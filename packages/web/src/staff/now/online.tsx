import type { Place } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { isolate } from '../../design/isolate.js';
import { Awaited } from '../../design/notice.js';
import { formatChips } from '../../design/numbers.js';
import { Pager, usePaging } from '../../design/pager.js';
import { Section } from '../../frame/page.js';
import { PersonLink, Tags } from '../person-link.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';

function doing({ kind, name: given }: Place): string {
  const name = isolate(given);
  return {
    playing: t`Playing at ${name}`,
    watching: t`Watching ${name}`,
    contest: t`In the contest ${name}`,
  }[kind];
}

const whereabouts = (places: Place[]) => places.map(doing).join(' · ') || t`Not at a table`;

export function Online() {
  const paging = usePaging<string>('online');
  const answer = useAnswer('GET /api/staff/online', { after: paging.cursor }, { everyMs: OFTEN_MS });
  const { data } = answer;
  const [total, visitors] = [formatChips(data?.total ?? 0), formatChips(data?.visitors ?? 0)];
  return (
    <Section
      title={t`Online`}
      aside={
        data && (
          <span className="soft">
            {data.visitors > 0 ? t`${total}, and ${visitors} not logged in` : total}
          </span>
        )
      }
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
      <Pager paging={paging} next={data?.next ?? null} words={[t`Previous`, t`Next`]} />
    </Section>
  );
}

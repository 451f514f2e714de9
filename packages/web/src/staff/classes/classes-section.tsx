import { Link, useRoute, useSearchParams } from 'wouter';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { Awaited, Notice } from '../../design/notice.js';
import { plural, t } from '@lingui/core/macro';
import { Section } from '../../frame/page.js';
import { useAnswer } from '../../session/use-answer.js';
import { ClassPage } from './class-page.js';
import './classes.css';
import { EnrolPage } from './enrol-page.js';
import { classPath, enrolPath } from './paths.js';
import { SeasonPanel } from './season.js';

function AllClasses() {
  const { data, error, retry } = useAnswer('GET /api/staff/classes', {});
  const enrol = (
    <Link className="button button--primary" href={enrolPath()}>
      <Icon name="plus" /> {t`Enrol a class`}
    </Link>
  );
  return (
    <Section title={t`Classes`} aside={enrol}>
      {!data && <Awaited error={error} retry={retry} />}
      {data?.classes.length === 0 && (
        <Notice icon="users">
          <p>{t`Paste your pupils’ names, and Baize makes a login card for each of them.`}</p>
        </Notice>
      )}
      <ul className="rows">
        {data?.classes.map(({ name, pupils }) => (
          <li key={name}>
            <Link className="staff-row class-link" href={classPath(name)}>
              <b className="staff-row__text">
                <Name>{name}</Name>
              </b>
              <span className="soft">{plural(pupils, { one: '# pupil', other: '# pupils' })}</span>
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ClassesSection() {
  const [isEnrolling] = useRoute(enrolPath());
  const name = useSearchParams()[0].get('class') ?? '';
  if (isEnrolling) return <EnrolPage className={name} />;
  if (name) return <ClassPage key={name} name={name} />;
  return (
    <div className="page__columns">
      <AllClasses />
      <SeasonPanel />
    </div>
  );
}

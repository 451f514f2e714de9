import type { RoomSwitches, StaffAction, StaffLogEntry } from '@baize/protocol';
import { PersonName } from '../design/name.js';
import { Awaited, Notice } from '../design/notice.js';
import { Pager, usePaging } from '../design/pager.js';
import { Section } from '../frame/page.js';
import { useAnswer } from '../session/use-answer.js';
import { SWITCH_WORDS } from './room/switches.js';
import { Time } from './time.js';

/** What stands between who did it and to whom. */
const WORDS: Record<StaffAction, string> = {
  add: 'made the account',
  enrol: 'enrolled',
  setClass: 'changed the class of',
  newTerm: 'started a new term for',
  exportClass: 'exported the results of',
  startSeason: 'started',
  edit: 'changed the details of',
  remove: 'removed the account',
  resetPassword: 'reset the password of',
  grant: 'changed the chips of',
  setChips: 'set the chips of',
  rename: 'renamed',
  mute: 'muted',
  unmute: 'unmuted',
  ban: 'banned',
  unban: 'lifted the ban on',
  makeStaff: 'gave the staff role to',
  dropStaff: 'took the staff role from',
  useLink: 'became staff by the server’s link',
  closeTable: 'closed the table',
  renameTable: 'renamed the table',
  hostContest: 'made the contest',
  removeEntrant: 'removed from a contest',
  endContest: 'ended the contest',
  deleteChat: 'deleted a chat line by',
  announce: 'announced',
  endAnnouncement: 'took down the announcement',
  switch: 'switched',
};

function Entry({ at, by, action, target, detail }: StaffLogEntry) {
  const isSwitch = action === 'switch';
  return (
    <li className="staff-row">
      <p className="staff-row__text">
        <b>
          <PersonName person={{ name: by ?? 'The command line' }} />
        </b>{' '}
        {WORDS[action]} {isSwitch && `${detail} `}
        <b>
          <PersonName person={{ name: isSwitch ? SWITCH_WORDS[target as keyof RoomSwitches][0] : target }} />
        </b>
        {detail && !isSwitch && <small dir="auto">{detail}</small>}
      </p>
      <Time at={at} />
    </li>
  );
}

export function LogSection() {
  const paging = usePaging<string>();
  const { data, error, retry } = useAnswer('GET /api/staff/log', { before: paging.cursor });
  return (
    <Section title="Staff log">
      <p className="section__note">What staff have done, newest first. Nobody can edit it.</p>
      {!data && <Awaited error={error} retry={retry} />}
      {data?.entries.length === 0 && <Notice icon="history">Nothing has been done yet.</Notice>}
      <ul className="rows">
        {data?.entries.map((entry) => (
          <Entry key={entry.id} {...entry} />
        ))}
      </ul>
      <Pager paging={paging} next={data?.next ?? null} words={['Newer', 'Older']} />
    </Section>
  );
}

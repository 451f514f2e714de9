import type { RoomSwitches, StaffAction, StaffLogEntry } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { PersonName } from '../design/name.js';
import { Awaited, Notice } from '../design/notice.js';
import { Pager, usePaging } from '../design/pager.js';
import { Section } from '../frame/page.js';
import { useAnswer } from '../session/use-answer.js';
import { detailText } from './log-details.js';
import { SWITCH_WORDS } from './room/switches.js';
import { Time } from './time.js';

const SENTENCES: Record<StaffAction, (by: ReactNode, whom: ReactNode, detail: string) => ReactNode> = {
  add: (by, whom) => (
    <Trans>
      {by} made the account {whom}
    </Trans>
  ),
  enrol: (by, whom) => (
    <Trans>
      {by} enrolled {whom}
    </Trans>
  ),
  setClass: (by, whom) => (
    <Trans>
      {by} changed the class of {whom}
    </Trans>
  ),
  newTerm: (by, whom) => (
    <Trans>
      {by} started a new term for {whom}
    </Trans>
  ),
  exportClass: (by, whom) => (
    <Trans>
      {by} exported the results of {whom}
    </Trans>
  ),
  startSeason: (by) => <Trans>{by} started a new season</Trans>,
  edit: (by, whom) => (
    <Trans>
      {by} changed the details of {whom}
    </Trans>
  ),
  remove: (by, whom) => (
    <Trans>
      {by} removed the account {whom}
    </Trans>
  ),
  resetPassword: (by, whom) => (
    <Trans>
      {by} reset the password of {whom}
    </Trans>
  ),
  grant: (by, whom) => (
    <Trans>
      {by} changed the chips of {whom}
    </Trans>
  ),
  setChips: (by, whom) => (
    <Trans>
      {by} set the chips of {whom}
    </Trans>
  ),
  rename: (by, whom) => (
    <Trans>
      {by} renamed {whom}
    </Trans>
  ),
  mute: (by, whom) => (
    <Trans>
      {by} muted {whom}
    </Trans>
  ),
  unmute: (by, whom) => (
    <Trans>
      {by} unmuted {whom}
    </Trans>
  ),
  ban: (by, whom) => (
    <Trans>
      {by} banned {whom}
    </Trans>
  ),
  unban: (by, whom) => (
    <Trans>
      {by} lifted the ban on {whom}
    </Trans>
  ),
  makeStaff: (by, whom) => (
    <Trans>
      {by} gave the staff role to {whom}
    </Trans>
  ),
  dropStaff: (by, whom) => (
    <Trans>
      {by} took the staff role from {whom}
    </Trans>
  ),
  useLink: (by) => <Trans>{by} became staff by the server’s link</Trans>,
  closeTable: (by, whom) => (
    <Trans>
      {by} closed the table {whom}
    </Trans>
  ),
  renameTable: (by, whom) => (
    <Trans>
      {by} renamed the table {whom}
    </Trans>
  ),
  hostContest: (by, whom) => (
    <Trans>
      {by} made the contest {whom}
    </Trans>
  ),
  removeEntrant: (by, whom) => (
    <Trans>
      {by} removed {whom} from a contest
    </Trans>
  ),
  endContest: (by, whom) => (
    <Trans>
      {by} ended the contest {whom}
    </Trans>
  ),
  deleteChat: (by, whom) => (
    <Trans>
      {by} deleted a chat line by {whom}
    </Trans>
  ),
  announce: (by) => <Trans>{by} made an announcement</Trans>,
  endAnnouncement: (by) => <Trans>{by} took down the announcement</Trans>,
  switch: (by, whom, detail) =>
    detail === 'on' ? (
      <Trans>
        {by} switched on {whom}
      </Trans>
    ) : (
      <Trans>
        {by} switched off {whom}
      </Trans>
    ),
};

const named = (name: string) => (
  <b>
    <PersonName person={{ name }} />
  </b>
);

function Entry({ at, by, action, target, detail }: StaffLogEntry) {
  const isSwitch = action === 'switch';
  const whom = named(isSwitch ? SWITCH_WORDS[target as keyof RoomSwitches][0] : target);
  return (
    <li className="staff-row">
      <p className="staff-row__text">
        {SENTENCES[action](named(by ?? t`The command line`), whom, detail)}
        {detail && !isSwitch && <small dir="auto">{detailText({ action, detail })}</small>}
      </p>
      <Time at={at} />
    </li>
  );
}

export function LogSection() {
  const paging = usePaging<string>();
  const { data, error, retry } = useAnswer('GET /api/staff/log', { before: paging.cursor });
  return (
    <Section title={t`Staff log`}>
      <p className="section__note">{t`What staff have done, newest first. Nobody can edit it.`}</p>
      {!data && <Awaited error={error} retry={retry} />}
      {data?.entries.length === 0 && <Notice icon="history">{t`Nothing has been done yet.`}</Notice>}
      <ul className="rows">
        {data?.entries.map((entry) => (
          <Entry key={entry.id} {...entry} />
        ))}
      </ul>
      <Pager paging={paging} next={data?.next ?? null} words={[t`Newer`, t`Older`]} />
    </Section>
  );
}

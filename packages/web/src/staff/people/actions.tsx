// What staff can do to accounts. One list serves a single person and many.
import type { Room } from '@baize/client';
import { type ManyResult, MAX_LENGTH, MIN_PASSWORD_LENGTH, type Person } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Field, type Typed } from '../../design/form.js';
import { readWholeNumber } from '../../words/numbers.js';

export interface Action {
  label: string;
  /** The dialog's title. */
  question: (who: string) => string;
  consequence: string;
  /** Said afterwards. */
  outcome: (who: string) => string;
  isGrave?: boolean;
  /** Whether staff may do it to themselves. */
  isForSelf?: boolean;
  isForOne?: boolean;
  removes?: boolean;
  appliesTo: (person: Person) => boolean;
  fields?: (people: Person[]) => ReactNode;
  run: (room: Room, ids: string[], typed: Typed) => Promise<ManyResult>;
}

const anyone = () => true;
const chipsField = (label: string) => () => (
  <Field label={label} name="chips" inputMode="numeric" autoComplete="off" required data-autofocus />
);

function chipsIn(typed: Typed): number {
  const chips = readWholeNumber(typed('chips'));
  if (chips === null) throw new Error(t`Type a whole number of chips, such as 100.`);
  return chips;
}

export const actions = (): Action[] => [
  {
    label: t`Reset password`,
    question: (who) => t`Reset the password of ${who}?`,
    consequence: t`They are logged out everywhere. If wrong guesses have locked them out, this lifts that.`,
    outcome: (who) => t`Reset the password of ${who}.`,
    appliesTo: ({ guest }) => !guest,
    fields: () => (
      <Field
        label={t`New password (optional)`}
        name="password"
        hint={t`Left empty, Baize makes one up for each, on a card that you can print.`}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_LENGTH.password}
      />
    ),
    run: (room, ids, typed) =>
      room.request('POST /api/staff/people/password', { ids, password: typed('password') || undefined }),
  },
  {
    label: t`Give chips`,
    question: (who) => t`Give chips to ${who}`,
    consequence: t`They come from the house, and don’t count as winnings.`,
    outcome: (who) => t`Gave chips to ${who}.`,
    isForSelf: true,
    appliesTo: anyone,
    fields: chipsField(t`Chips to give`),
    run: async (room, ids, typed) =>
      room.request('POST /api/staff/people/grant', { ids, amount: chipsIn(typed) }),
  },
  {
    label: t`Set chips`,
    question: (who) => t`Set the chips of ${who}`,
    consequence: t`Bets in a hand that is being played stay where they are.`,
    outcome: (who) => t`Set the chips of ${who}.`,
    isForSelf: true,
    appliesTo: anyone,
    fields: chipsField(t`New balance`),
    run: async (room, ids, typed) =>
      room.request('POST /api/staff/people/chips', { ids, chips: chipsIn(typed) }),
  },
  {
    label: t`Correct name`,
    question: (who) => t`Correct the full name of ${who}`,
    consequence: t`Only they and staff see it. It is on their login card and in results that staff export.`,
    outcome: (who) => t`Corrected the name of ${who}.`,
    isForSelf: true,
    isForOne: true,
    appliesTo: ({ guest }) => !guest,
    fields: ([person]) => (
      <Field
        label={t`Full name`}
        name="name"
        defaultValue={person?.name}
        dir="auto"
        autoComplete="off"
        maxLength={MAX_LENGTH.name}
        data-autofocus
      />
    ),
    async run(room, [id = ''], typed) {
      await room.request('POST /api/staff/people/name', { id, name: typed('name') });
      return { done: [], refused: [] };
    },
  },
  {
    label: t`Rename`,
    question: (who) => t`Rename ${who}`,
    consequence: t`This changes what everyone sees: a guest’s name, or the login with which a member comes in. The old one goes from tables, contests and finished hands, and so do their chat lines and table names.`,
    outcome: (who) => t`Renamed ${who}.`,
    appliesTo: anyone,
    fields: (people) =>
      people.length === 1 && (
        <Field
          label={t`New name (optional)`}
          name="name"
          hint={t`Left empty, Baize makes one up.`}
          dir="auto"
          autoComplete="off"
          maxLength={MAX_LENGTH.login}
          data-autofocus
        />
      ),
    run: (room, ids, typed) => room.request('POST /api/staff/people/rename', { ids, name: typed('name') }),
  },
  {
    label: t`Mute`,
    question: (who) => t`Mute ${who}?`,
    consequence: t`They can go on playing, but can’t chat or name a table or a contest.`,
    outcome: (who) => t`Muted ${who}.`,
    appliesTo: ({ muted, banned }) => !muted && !banned,
    run: (room, ids) => room.request('POST /api/staff/people/mute', { ids, muted: true }),
  },
  {
    label: t`Unmute`,
    question: (who) => t`Unmute ${who}?`,
    consequence: t`They can chat and name tables again.`,
    outcome: (who) => t`Unmuted ${who}.`,
    isForSelf: true,
    appliesTo: ({ muted }) => muted,
    run: (room, ids) => room.request('POST /api/staff/people/mute', { ids, muted: false }),
  },
  {
    label: t`Make staff`,
    question: (who) => t`Make ${who} staff?`,
    consequence: t`They can then do all that you can, to you too.`,
    outcome: (who) => t`Made ${who} staff.`,
    appliesTo: ({ staff, guest, banned }) => !staff && !guest && !banned,
    run: (room, ids) => room.request('POST /api/staff/people/role', { ids, staff: true }),
  },
  {
    label: t`Take staff role`,
    question: (who) => t`Take the staff role from ${who}?`,
    consequence: t`They lose this console at once, and keep their account.`,
    outcome: (who) => t`Took the staff role from ${who}.`,
    appliesTo: ({ staff }) => staff,
    run: (room, ids) => room.request('POST /api/staff/people/role', { ids, staff: false }),
  },
  {
    label: t`Ban`,
    question: (who) => t`Ban ${who}?`,
    consequence: t`They are put out at once and told why, and their chat lines and table names are taken down. To stop them coming back as someone new, turn off guests and registration under The room.`,
    outcome: (who) => t`Banned ${who}.`,
    isGrave: true,
    appliesTo: ({ banned }) => !banned,
    run: (room, ids) => room.request('POST /api/staff/people/ban', { ids, banned: true }),
  },
  {
    label: t`Lift ban`,
    question: (who) => t`Lift the ban on ${who}?`,
    consequence: t`A member can log in again. A guest has no password, and so comes in as someone new.`,
    outcome: (who) => t`Lifted the ban on ${who}.`,
    appliesTo: ({ banned }) => banned,
    run: (room, ids) => room.request('POST /api/staff/people/ban', { ids, banned: false }),
  },
  {
    label: t`Remove`,
    question: (who) => t`Remove ${who} for good?`,
    consequence: t`The account is erased, with its name and all that it wrote, and its chips go to the house. This can’t be undone.`,
    outcome: (who) => t`Removed ${who}.`,
    removes: true,
    isGrave: true,
    appliesTo: anyone,
    run: (room, ids) => room.request('POST /api/staff/people/remove', { ids }),
  },
];

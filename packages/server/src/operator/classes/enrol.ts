import { cleanText, shown } from '@baize/players-dat';
import { CLASS_LIST_MAX, type Enrolment, fields, MAX_LENGTH, pupilKey } from '@baize/protocol';
import { foldSpelling, isBlankName, itemAt, refuse } from '@baize/rules';
import pLimit from 'p-limit';
import { newAccount, type StoredAccount } from '../../accounts/account.js';
import { changeAccounts } from '../../accounts/change.js';
import { findClass, readPupils } from '../../accounts/classes.js';
import { easyPassword } from '../../accounts/easy-password.js';
import { passwordFields } from '../../accounts/passwords.js';
import { Refused } from '../../base/failures.js';
import { checked } from '../staff/logged-edit.js';
import { logEntry, type Operator } from '../staff/staff-log.js';
import { NO_NAMES } from './class-list.js';
import { freeLogins, type LoginWish } from './logins.js';

const MAX_ATTEMPTS = 5;
/** Hashes wait in one line, and whoever logs in meanwhile must not stand behind a whole class. */
const HASHES_AT_ONCE = 2;

export interface EnrolOptions {
  class?: string | undefined;
  /** For each name, a login in place of a made-up one. */
  logins?: (string | null)[] | undefined;
  chips: number;
  legacyHashes: boolean;
  dryRun?: boolean | undefined;
}

function checkedName(given: string): string {
  const name = cleanText(given).replace(/\s+/g, ' ');
  if (isBlankName(name)) throw new Refused(refuse('invalid_request.emptyName', 'A name must not be empty.'));
  if (fields.details.name.safeParse(name).success) return name;
  throw new Refused(
    refuse(
      'invalid_request.pupilName',
      'The name {name} must have at most {max} characters, and no | among them.',
      {
        name: shown(name),
        max: MAX_LENGTH.name,
      },
    ),
  );
}

/**
 * For each name, the pupil of the class who has it or, failing that, one whose name looks like it. Each pupil answers for
 * one name, so a list with two Idas gets two accounts, and the second time none.
 */
async function matchPupils({ store }: Operator, className: string | undefined, people: LoginWish[]) {
  let unmatched =
    className === undefined ? [] : (await readPupils(store, className)).map(({ account }) => account);
  const matches: (StoredAccount | undefined)[] = people.map(() => undefined);
  for (const keyOf of [foldSpelling, pupilKey]) {
    const pupils = unmatched.map((account) => ({
      account,
      keys: [account.name, account.enrolledAs ?? ''].map(keyOf),
    }));
    people.forEach(({ name }, at) => {
      const key = keyOf(name);
      const found = matches[at] || !key ? -1 : pupils.findIndex(({ keys }) => keys.includes(key));
      if (found !== -1) matches[at] = itemAt(pupils.splice(found, 1), 0).account;
    });
    unmatched = pupils.map(({ account }) => account);
  }
  return matches;
}

function newPasswords(count: number, legacyHashes: boolean) {
  const inTurn = pLimit(HASHES_AT_ONCE);
  const withHashes = async (password: string) => ({
    password,
    hashes: await passwordFields(password, legacyHashes),
  });
  return Promise.all(Array.from({ length: count }, () => inTurn(withHashes, easyPassword())));
}

function checkedPeople(names: string[], logins: EnrolOptions['logins']): LoginWish[] {
  if (names.length === 0) throw new Refused(NO_NAMES);
  if (names.length <= CLASS_LIST_MAX.names)
    return names.map((name, at) => ({ name: checkedName(name), login: logins?.[at] }));
  throw new Refused(
    refuse('too_large.listNames', 'A list may have {max} names at most, and this has {count}.', {
      max: CLASS_LIST_MAX.names,
      count: names.length,
    }),
  );
}

/** Makes an account for each name that the class lacks. Without a class, every name gets one. */
export async function enrol(room: Operator, names: string[], options: EnrolOptions): Promise<Enrolment> {
  const { store } = room;
  const people = checkedPeople(names, options.logins);
  const typed = checked(fields.className.optional(), options.class, 'class');
  const className = typed && ((await findClass(store, typed)) ?? typed);

  const cards = new Map<LoginWish, Enrolment['added'][number]>();
  const passwords: Awaited<ReturnType<typeof newPasswords>> = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const matches = await matchPupils(room, className, people);
    const missing = people.filter((person, at) => !matches[at] && !cards.has(person));
    const report = (): Enrolment => ({
      added: people.flatMap((person) => cards.get(person) ?? []),
      existing: matches.flatMap((pupil, at) =>
        pupil && !cards.has(itemAt(people, at)) ? { login: pupil.login, name: pupil.name } : [],
      ),
      logins: people.map((person, at) => (cards.get(person) ?? matches[at])?.login ?? ''),
    });
    if (missing.length === 0) return report();
    if (!options.dryRun)
      passwords.push(...(await newPasswords(missing.length - passwords.length, options.legacyHashes)));
    const logins = await freeLogins(store, missing);
    const pupils = missing.map(({ name }, at) => ({ login: itemAt(logins, at), name }));
    if (options.dryRun) {
      missing.forEach((person, at) => cards.set(person, { ...itemAt(pupils, at), password: null }));
      return report();
    }

    // The same list, sent twice at once, is either in the class by now or is about to ask for these very logins.
    if ((await matchPupils(room, className, people)).some((pupil, at) => pupil && !matches[at])) continue;
    const results = await changeAccounts(
      store,
      pupils.map(({ login, name }, at) => ({
        before: null,
        after: newAccount({
          login,
          name,
          enrolledAs: name,
          class: className,
          ...itemAt(passwords, at).hashes,
        }),
        transfer: { amount: options.chips, reason: 'grant' },
        staffLog: logEntry(room, className ? 'enrol' : 'add', login, className && `Class ${className}`),
      })),
    );
    const used = passwords.splice(0, pupils.length);
    missing.forEach((person, at) => {
      if (itemAt(results, at).outcome === 'done')
        cards.set(person, { ...itemAt(pupils, at), password: itemAt(used, at).password });
    });
    if (missing.every((person) => cards.has(person))) return report();
  }
  throw new Refused(
    refuse(
      'invalid_request.loginsKeptGoing',
      'Others kept taking the logins that were chosen. Enrol the list again.',
    ),
  );
}

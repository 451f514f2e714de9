import { cleanText, shown } from '@baize/players-dat';
import { CLASS_LIST_MAX, type Enrolment, fields } from '@baize/protocol';
import { foldSpelling, isBlankName, itemAt } from '@baize/rules';
import pLimit from 'p-limit';
import { newAccount, type StoredAccount } from '../../accounts/account.js';
import { changeAccounts } from '../../accounts/change.js';
import { findClass, readPupils } from '../../accounts/classes.js';
import { easyPassword } from '../../accounts/easy-password.js';
import { passwordFields } from '../../accounts/passwords.js';
import { checked, refusal } from '../staff/logged-edit.js';
import { logEntry, type Operator } from '../staff/staff-log.js';
import { freeLogins } from './logins.js';

const MAX_ATTEMPTS = 5;
/** Hashes wait in one line, and whoever logs in meanwhile must not stand behind a whole class. */
const HASHES_AT_ONCE = 2;

export interface EnrolOptions {
  class?: string | undefined;
  chips: number;
  legacyHashes: boolean;
  dryRun?: boolean | undefined;
}

function checkedName(given: string): string {
  const name = cleanText(given).replace(/\s+/g, ' ');
  if (isBlankName(name)) throw refusal('A name must not be empty.');
  checked(fields.details.name, name, `name ${shown(name)}`);
  return name;
}

/** Each pupil answers for one name, so a list with two Idas gets two accounts, and the second time none. */
async function compareWithClass({ store }: Operator, className: string | undefined, names: string[]) {
  const pupils = className === undefined ? [] : await readPupils(store, className);
  const unmatched = pupils.map(({ account }) => ({
    account,
    keys: [account.name, account.enrolledAs ?? ''].map(foldSpelling),
  }));
  const existing: StoredAccount[] = [];
  const missing = names.filter((name) => {
    const key = foldSpelling(name);
    const at = unmatched.findIndex(({ keys }) => keys.includes(key));
    if (at !== -1) existing.push(itemAt(unmatched.splice(at, 1), 0).account);
    return at === -1;
  });
  return { missing, existing };
}

function newPasswords(count: number, legacyHashes: boolean) {
  const inTurn = pLimit(HASHES_AT_ONCE);
  const withHashes = async (password: string) => ({
    password,
    hashes: await passwordFields(password, legacyHashes),
  });
  return Promise.all(Array.from({ length: count }, () => inTurn(withHashes, easyPassword())));
}

/** Makes an account for each name that the class lacks. Without a class, every name gets one. */
export async function enrol(room: Operator, given: string[], options: EnrolOptions): Promise<Enrolment> {
  const { store } = room;
  if (given.length === 0) throw refusal('The list has no names in it.');
  if (given.length > CLASS_LIST_MAX.names)
    throw refusal(
      `A list may have ${CLASS_LIST_MAX.names} names at most, and this has ${given.length}.`,
      'too_large',
    );
  let names = given.map(checkedName);
  const typed = checked(fields.className.optional(), options.class, 'class');
  const className = typed && ((await findClass(store, typed)) ?? typed);

  const added: Enrolment['added'] = [];
  const passwords: Awaited<ReturnType<typeof newPasswords>> = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { missing, existing } = await compareWithClass(room, className, names);
    const report = () => ({
      added,
      existing: existing.flatMap(({ login, name }) =>
        added.some((own) => own.login === login) ? [] : { login, name },
      ),
    });
    if (missing.length === 0) return report();
    if (!options.dryRun)
      passwords.push(...(await newPasswords(missing.length - passwords.length, options.legacyHashes)));
    const logins = await freeLogins(store, missing);
    const pupils = missing.map((name, at) => ({ login: itemAt(logins, at), name }));
    if (options.dryRun) return { ...report(), added: pupils.map((pupil) => ({ ...pupil, password: null })) };

    // The same list, sent twice at once, is either in the class by now or is about to ask for these very logins.
    if ((await compareWithClass(room, className, names)).missing.length !== missing.length) continue;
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
        staffLog: logEntry(room, 'enrol', login, className && `Class ${className}`),
      })),
    );
    const used = passwords.splice(0, pupils.length);
    const isDone = (at: number) => itemAt(results, at).outcome === 'done';
    added.push(
      ...pupils.flatMap((pupil, at) => (isDone(at) ? { ...pupil, password: itemAt(used, at).password } : [])),
    );
    if (pupils.every((_, at) => isDone(at))) return report();
    if (className === undefined) names = missing.filter((_, at) => !isDone(at));
  }
  throw refusal('Others kept taking the logins that were chosen. Enrol the list again.');
}

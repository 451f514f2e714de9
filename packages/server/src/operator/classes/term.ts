import { fields } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { findClass, noSuchClass, readPupils } from '../../accounts/classes.js';
import { type AccountWithStakes, editAccount, findAccount } from '../../accounts/directory.js';
import { Refused } from '../../base/failures.js';
import { checked } from '../staff/logged-edit.js';
import { logCommand, logEntry, nameInLog, type Operator } from '../staff/staff-log.js';

/** The class's name as it is spelled, and its pupils. */
export async function requireClass({ store }: Operator, typed: string) {
  const name = await findClass(store, typed);
  if (name === null) throw new Refused(noSuchClass(typed));
  return { name, pupils: await readPupils(store, name) };
}

/** Puts an account in a class, which need not exist yet, or with null in none. */
export async function assignClass(room: Operator, login: string, given: string | null): Promise<void> {
  const { store } = room;
  const typed = checked(fields.className.nullable(), given, 'class') ?? undefined;
  const name = typed && ((await findClass(store, typed)) ?? typed);
  const player = await findAccount(store, login);
  if (!player) throw new Refused(refuse('no_such_player.login', 'There is no player "{login}".', { login }));
  const reply = await editAccount(store, player.account.id, ({ account }) => {
    if (account.guest)
      throw new Refused(
        refuse('invalid_request.guestClass', '{name} is a guest, and guests have no class.', {
          name: nameInLog(account),
        }),
      );
    if (account.class === name) return { after: account };
    const detail = `From ${account.class ?? 'no class'} to ${name ?? 'no class'}`;
    return {
      after: { ...account, class: name },
      staffLog: logEntry(room, 'setClass', account.login, detail),
    };
  });
  if (!reply.ok) throw new Refused(reply);
}

/** Chips on a table can't be taken from it, so a pupil with more there than a term starts with would keep them. */
function requireWithin(chips: number, { account, staked }: AccountWithStakes): void {
  if (staked <= chips) return;
  throw new Refused(
    refuse(
      'invalid_request.termAtTable',
      '{name} has more chips at a table than a new term starts with. Close that table first.',
      { name: nameInLog(account) },
    ),
  );
}

/**
 * Brings each pupil to `chips` by a ledger correction, and clears their results and their chart. A stake counts towards the chips,
 * and its hand belongs to the new term. Cut short, it can simply be run again.
 */
export async function startTerm(room: Operator, typed: string, chips: number): Promise<void> {
  const { store } = room;
  const { name, pupils } = await requireClass(room, typed);
  for (const pupil of pupils) requireWithin(chips, pupil);
  await store.write([
    logCommand(room, 'newTerm', name, `${chips} chips each, and no winnings or hands won and lost`),
  ]);
  function reset(pupil: AccountWithStakes) {
    requireWithin(chips, pupil);
    const { account, chips: balance, staked } = pupil;
    return {
      after: { ...account, termStartedAt: new Date().toISOString() },
      transfer: { amount: chips - staked - balance, reason: 'correction' },
      ifChips: { balance, staked },
      clearResults: true,
    };
  }
  for (const { account } of pupils) {
    const reply = await editAccount(store, account.id, reset);
    if (!reply.ok && reply.code !== 'no_such_player') throw new Refused(reply);
  }
}

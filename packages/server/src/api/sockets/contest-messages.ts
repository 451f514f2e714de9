import {
  type ContestCommandName,
  type contestMessageSchemas,
  type Message,
  type Reply,
  STANDINGS_SHOWN,
} from '@baize/protocol';
import { type ContestCommand, type Person, refusalOfOutsider } from '@baize/rules';
import { isStaff } from '../../accounts/account.js';
import { readAccount, readAccounts } from '../../accounts/directory.js';
import { LOGIN_REQUIRED, SESSION_EXPIRED } from '../../accounts/sessions.js';
import { Refused } from '../../base/failures.js';
import { refusalOfGuess } from '../../limits/code-guesses.js';
import type { Connection } from '../../live/connection.js';
import { logEntry, nameInLog } from '../../operator/staff/staff-log.js';
import type { Services } from '../services.js';
import { createContest } from './contest-creation.js';
import { type Handlers, inTurn, senderOf } from './handling.js';

type Given = ContestCommand & { staffLog?: string };

/** Every use of a code may be a guess at one, unless this connection already watches the contest. */
const checkCode = async (node: Services, connection: Connection, code: string) =>
  node.watchedContests.isWatching(connection, code) ? null : refusalOfGuess(node, code, connection);

async function submit(
  node: Services,
  connection: Connection,
  { id, code }: Message<ContestCommandName>,
  commandOf: (by: Person) => Given | Promise<Given>,
): Promise<Reply> {
  if (!connection.identity) return LOGIN_REQUIRED;
  const { by, origin } = senderOf(connection.identity, id);
  return (
    (await checkCode(node, connection, code)) ?? node.contests.run({ ...(await commandOf(by)), code, origin })
  );
}

/** Gives a command of staff's its entry for the log, which is stored only if the command changes the contest. */
async function logged(
  { store, contests }: Services,
  code: string,
  command: Extract<ContestCommand, { type: 'end' | 'remove' }> & { by: Person },
): Promise<Given> {
  const by = (await readAccount(store, command.by.playerId))?.account;
  const contest = by && isStaff(by) ? (await contests.read(code)).state : null;
  if (!by || !contest) return command;
  const { name } = contest.options;
  if (command.type === 'end') return { ...command, staffLog: logEntry({ store, by }, 'endContest', name) };
  const entrant = (await readAccount(store, command.playerId))?.account;
  if (!entrant) return command;
  return {
    ...command,
    staffLog: logEntry({ store, by }, 'removeEntrant', nameInLog(entrant), name),
  };
}

/** A pupil may have been taken out of the class since they entered. */
async function dismissOutsiders({ store, contests }: Services, code: string, by: Person): Promise<void> {
  const { state } = await contests.read(code);
  if (state?.status !== 'waiting' || !state.options.class) return;
  const ids = state.entries.flatMap(({ playerId, bot }) => (bot ? [] : playerId));
  const players = await readAccounts(store, ids);
  const playerIds = ids.filter(
    (_, index) => !players[index] || refusalOfOutsider(state, players[index].account),
  );
  if (playerIds.length === 0) return;
  const reply = await contests.run({ type: 'dismiss', code, by, playerIds });
  if (!reply.ok) throw new Refused(reply);
}

export const contestHandlers: Handlers<keyof typeof contestMessageSchemas> = {
  createContest,
  async enterContest(node, connection, message) {
    if (!connection.accountId) return LOGIN_REQUIRED;
    const player = await readAccount(node.store, connection.accountId);
    if (!player) return SESSION_EXPIRED;
    const { guest, class: ownClass } = player.account;
    return submit(node, connection, message, (by) => ({ type: 'enter', by, guest, class: ownClass }));
  },
  withdrawFromContest: (node, connection, message) =>
    submit(node, connection, message, (by) => ({ type: 'withdraw', by })),
  startContest: (node, connection, message) =>
    submit(node, connection, message, async (by) => {
      await dismissOutsiders(node, message.code, by);
      return { type: 'start', by };
    }),
  pauseContest: (node, connection, message) =>
    submit(node, connection, message, (by) => ({ type: 'pause', by, paused: message.paused })),
  endContest: (node, connection, message) =>
    submit(node, connection, message, (by) => logged(node, message.code, { type: 'end', by })),
  addContestBot: (node, connection, message) =>
    submit(node, connection, message, (by) => ({
      type: 'addBot',
      by,
      bots: message.bots,
      strength: message.strength,
    })),
  removeEntrant: (node, connection, message) =>
    submit(node, connection, message, (by) =>
      logged(node, message.code, { type: 'remove', by, playerId: message.playerId }),
    ),

  watchContest: (node, connection, { code, offset = 0, limit = STANDINGS_SHOWN.default }) =>
    inTurn(
      connection,
      async () =>
        (await checkCode(node, connection, code)) ??
        node.watchedContests.watch(connection, code, { offset, limit }),
    ),
  unwatchContest: ({ watchedContests }, connection, { code }) =>
    inTurn(connection, () => (watchedContests.unwatch(connection, code), { ok: true })),
};

import { randomInt } from 'node:crypto';
import {
  type ContestCommandName,
  type contestMessageSchemas,
  type Message,
  type Reply,
  type ResultOf,
  STANDINGS_SHOWN,
} from '@baize/protocol';
import {
  type ContestCommand,
  freshContestCode,
  type Person,
  refuse,
  resolveContestOptions,
} from '@baize/rules';
import { isStaff } from '../../accounts/account.js';
import { findClass, noSuchClass } from '../../accounts/classes.js';
import { readAccounts } from '../../accounts/directory.js';
import { LOGIN_REQUIRED, SESSION_EXPIRED } from '../../accounts/sessions.js';
import { refusalOfGuess } from '../../contests/code-guesses.js';
import type { Connection } from '../../live/connection.js';
import type { Services } from '../services.js';
import { type Handlers, inTurn, senderOf } from './handling.js';
import { chargeOpening } from './opening.js';

/** Every use of a code may be a guess at one, unless this connection already watches the contest. */
const checkCode = async (
  { store, settings, watchedContests }: Services,
  connection: Connection,
  code: string,
) =>
  watchedContests.isWatching(connection, code)
    ? null
    : refusalOfGuess(store, settings.limits, code, connection);

async function submit(
  node: Services,
  connection: Connection,
  { id, code }: Message<ContestCommandName>,
  commandOf: (by: Person) => ContestCommand,
): Promise<Reply> {
  if (!connection.identity) return LOGIN_REQUIRED;
  const { by, origin } = senderOf(connection.identity, id);
  return (await checkCode(node, connection, code)) ?? node.contests.run({ ...commandOf(by), code, origin });
}

const plain =
  (type: 'withdraw' | 'start' | 'end' | 'addBot') =>
  (node: Services, connection: Connection, message: Message<ContestCommandName>) =>
    submit(node, connection, message, (by) => ({ type, by }));

export const contestHandlers: Handlers<keyof typeof contestMessageSchemas> = {
  async createContest(node, connection, { id, options, follows }) {
    const { contests, settings, store } = node;
    if (!connection.identity) return LOGIN_REQUIRED;
    const { by, origin } = senderOf(connection.identity, id);
    const [host] = await readAccounts(store, [by.playerId]);
    const hostedByStaff = host ? isStaff(host.account) : false;
    if (options.class && !hostedByStaff)
      return refuse('not_staff', 'Only staff can open a contest to one class.');
    const onlyClass = options.class && (await findClass(store, options.class));
    if (options.class && !onlyClass) return noSuchClass(options.class);
    const resolved = resolveContestOptions({ ...options, class: onlyClass }, settings.limits.maxBet);
    if (!resolved.ok) return resolved;
    const code = freshContestCode((bound) => randomInt(bound));
    const made = await chargeOpening(
      node,
      { address: connection.address, playerId: by.playerId, key: origin.key, name: options.name },
      () => contests.run({ type: 'open', code, options: resolved.options, by, hostedByStaff, origin }),
      (opened) => 'contest' in opened && opened.contest === code,
    );
    const reply = made as Reply<ResultOf<'createContest'>>;
    // Refused unless they host that one too, which is no reason to refuse them this one.
    if (reply.ok && follows)
      await contests.run({ type: 'announceNext', code: follows, nextCode: reply.contest, by });
    return reply;
  },
  async enterContest(node, connection, message) {
    if (!connection.accountId) return LOGIN_REQUIRED;
    const [player] = await readAccounts(node.store, [connection.accountId]);
    if (!player) return SESSION_EXPIRED;
    const { guest, class: ownClass } = player.account;
    return submit(node, connection, message, (by) => ({ type: 'enter', by, guest, class: ownClass }));
  },
  withdrawFromContest: plain('withdraw'),
  startContest: plain('start'),
  endContest: plain('end'),
  addContestBot: plain('addBot'),
  pauseContest: (node, connection, message) =>
    submit(node, connection, message, (by) => ({ type: 'pause', by, paused: message.paused })),
  removeEntrant: (node, connection, message) =>
    submit(node, connection, message, (by) => ({ type: 'remove', by, playerId: message.playerId })),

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

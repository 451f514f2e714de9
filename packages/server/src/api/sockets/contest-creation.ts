import { randomInt } from 'node:crypto';
import type { Message, Reply, ResultOf } from '@baize/protocol';
import { freshContestCode, type Person, refuse, resolveContestOptions } from '@baize/rules';
import { isStaff } from '../../accounts/account.js';
import { findClass, noSuchClass } from '../../accounts/classes.js';
import { readAccount } from '../../accounts/directory.js';
import { LOGIN_REQUIRED, SESSION_EXPIRED } from '../../accounts/sessions.js';
import type { Connection } from '../../live/connection.js';
import { logEntry } from '../../operator/staff/staff-log.js';
import type { Services } from '../services.js';
import { senderOf } from './handling.js';
import { chargeOpening } from './opening.js';

type Created = Reply<ResultOf<'createContest'>>;

/** Has the earlier contest lead to the new one. If another got there first, the new one is called off in its favour. */
async function follow(
  { contests }: Services,
  by: Person,
  earlier: { code: string; nextCode: string | null },
  nextCode: string,
): Promise<Created> {
  const { code } = earlier;
  await contests.run({ type: 'announceNext', code, nextCode, replaces: earlier.nextCode, by });
  const announced = (await contests.read(code)).state?.nextCode;
  if (!announced || announced === earlier.nextCode || announced === nextCode)
    return { ok: true, contest: nextCode };
  await contests.run({ type: 'end', code: nextCode, by });
  return { ok: true, contest: announced };
}

/** A contest has one unfinished successor at most, so that asking for it twice cannot split the party. */
export async function createContest(
  node: Services,
  connection: Connection,
  { id, options, follows }: Message<'createContest'>,
): Promise<Created> {
  const { contests, settings, store } = node;
  if (!connection.identity) return LOGIN_REQUIRED;
  const { by, origin } = senderOf(connection.identity, id);
  const host = (await readAccount(store, by.playerId))?.account;
  if (!host) return SESSION_EXPIRED;

  // Anyone may copy a contest's options, but only its host leads its viewers on.
  const followed = follows ? (await contests.read(follows)).state : null;
  const earlier = followed?.host.playerId === by.playerId ? followed : null;
  const next = earlier?.nextCode ? (await contests.read(earlier.nextCode)).state : null;
  if (next && next.status !== 'finished') return { ok: true, contest: next.code };

  const hostedByStaff = isStaff(host);
  if (options.class && !hostedByStaff)
    return refuse('not_staff.class_contest', 'Only staff can open a contest to one class.');
  const onlyClass = options.class && (await findClass(store, options.class));
  if (options.class && !onlyClass) return noSuchClass(options.class);
  const resolved = resolveContestOptions({ ...options, class: onlyClass }, settings.limits.maxBet);
  if (!resolved.ok) return resolved;

  const code = freshContestCode((bound) => randomInt(bound));
  const logged = hostedByStaff && {
    staffLog: logEntry({ store, by: host }, 'hostContest', resolved.options.name),
  };
  const series = earlier && { follows: earlier.code, seriesNumber: (earlier.seriesNumber ?? 1) + 1 };
  const open = { code, options: resolved.options, by, hostedByStaff, origin };
  const made = (await chargeOpening(
    node,
    { address: connection.address, playerId: by.playerId, key: origin.key, name: options.name },
    () => contests.run({ type: 'open', ...open, ...series, ...logged }),
    (opened) => 'contest' in opened && opened.contest === code,
  )) as Created;
  return made.ok && earlier ? follow(node, by, earlier, made.contest) : made;
}

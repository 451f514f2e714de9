import type { Failure, Reply } from '@baize/protocol';
import { refusalToOpen } from '../../accounts/permissions.js';
import { KeyedQueue } from '../../base/keyed-queue.js';
import type { Services } from '../services.js';
import { TOO_MANY_WAITING } from './token-bucket.js';

const byAccount = new KeyedQueue(64);

interface Opener {
  address: string;
  playerId: string;
  /** The command's `ACCOUNT:COMMAND_ID`. */
  key: string;
  /** The name that they chose for it. */
  name: string | undefined;
}

/**
 * Runs a command that opens something, and charges the sender's address only if `isNew` says that it did. A repeat gets
 * its first answer whatever the allowance and the switches. An account's commands take turns, so that it holds one place in any line.
 */
export async function chargeOpening<Result extends Reply>(
  { store, settings, throttles }: Services,
  { address, playerId, key, name }: Opener,
  open: () => Promise<Result>,
  isNew: (reply: Result) => boolean,
): Promise<Result | Failure> {
  const charge = async () => {
    const answered = await store.read((redis, keys) =>
      Promise.all([redis.hexists(keys.commands, key), redis.hexists(keys.earlierCommands, key)]),
    );
    if (answered.includes(1)) return open();
    const refusal = await refusalToOpen({ store, settings }, playerId, name);
    return refusal ?? throttles.tables.charge({ key: address, member: playerId }, open, isNew);
  };
  return byAccount.join(playerId, charge) ?? TOO_MANY_WAITING;
}

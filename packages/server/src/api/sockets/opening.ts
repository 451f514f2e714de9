import type { Failure, Reply } from '@baize/protocol';
import { KeyedQueue } from '../../base/keyed-queue.js';
import type { Services } from '../services.js';
import { TOO_MANY_WAITING } from './token-bucket.js';

const byAccount = new KeyedQueue(64);

interface Opener {
  address: string;
  playerId: string;
  /** The command's `ACCOUNT:COMMAND_ID`. */
  key: string;
}

/**
 * Runs a command that opens something, and charges the sender's address only if `isNew` says that it did. A repeat gets
 * its first answer whatever the allowance. An account's commands take turns, so that it holds one place in any line.
 */
export async function chargeOpening<Result extends Reply>(
  { store, throttles }: Services,
  { address, playerId, key }: Opener,
  open: () => Promise<Result>,
  isNew: (reply: Result) => boolean,
): Promise<Result | Failure> {
  const charge = async () => {
    const answered = await store.read((redis, keys) =>
      Promise.all([redis.hexists(keys.commands, key), redis.hexists(keys.earlierCommands, key)]),
    );
    return answered.includes(1)
      ? open()
      : throttles.tables.charge({ key: address, member: playerId }, open, isNew);
  };
  return byAccount.join(playerId, charge) ?? TOO_MANY_WAITING;
}

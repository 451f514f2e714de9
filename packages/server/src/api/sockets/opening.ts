import type { Failure, Reply } from '@baize/protocol';
import { isStaffOrPupil } from '../../accounts/account.js';
import { checkOpener } from '../../accounts/permissions.js';
import type { Services } from '../services.js';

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
 * Staff and a class's pupils first use a reserve of their own, which no flood can reach, and `open` is told if so.
 */
export async function chargeOpening<Result extends Reply>(
  { store, settings, throttles }: Services,
  { address, playerId, key, name }: Opener,
  open: (isFromReserve: boolean) => Promise<Result>,
  isNew: (reply: Result | Failure) => boolean,
): Promise<Result | Failure> {
  const charge = async () => {
    const answered = await store.read((redis, keys) =>
      Promise.all([redis.hexists(keys.commands, key), redis.hexists(keys.earlierCommands, key)]),
    );
    if (answered.includes(1)) return open(false);
    const opener = await checkOpener({ store, settings }, playerId, name);
    if (!opener.ok) return opener;
    const asAnyone = () =>
      throttles.tables.charge({ key: address, member: playerId }, () => open(false), isNew);
    if (!isStaffOrPupil(opener.account)) return asAnyone();
    return throttles.reservedTables.charge(
      { key: playerId },
      (overForMs) => (overForMs > 0 ? asAnyone() : open(true)),
      isNew,
    );
  };
  return throttles.openings.join(playerId, charge);
}

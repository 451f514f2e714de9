import { handshakeSchema, parse, PROTOCOL_VERSION, type Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { updateGuestName } from '../../accounts/names.js';
import { type Caller, identify } from '../../accounts/sessions.js';
import { UNAVAILABLE } from '../../redis/store.js';
import { renameAtTables } from '../../tables/rename.js';
import type { Services } from '../services.js';

/** Finds out who a socket is, from what it sent as it connected. */
export async function checkHandshake(
  { store, settings, draining }: Services,
  auth: unknown,
): Promise<Reply<{ caller: Caller | null }>> {
  const handshake = parse(handshakeSchema, auth);
  if (!handshake.ok) return handshake;
  const { protocol, token } = handshake.data;
  if (protocol !== PROTOCOL_VERSION)
    return refuse('unsupported_protocol', 'This server speaks protocol {spoken}, not {asked}.', {
      spoken: PROTOCOL_VERSION,
      asked: protocol,
    });
  if (draining) return UNAVAILABLE;

  const identified = await identify({ store, settings }, token);
  if (!identified.ok || !identified.caller?.account.guest) return identified;
  const account = await updateGuestName(store, identified.caller.account);
  if (!account) return identified;
  await renameAtTables(store, account);
  return { ok: true, caller: { ...identified.caller, account } };
}

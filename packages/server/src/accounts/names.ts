import type { Reply } from '@baize/protocol';
import { hasBotMark, isBlankName, isReservedName, lettersOf, refuse } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { displayNameOf, type StoredAccount } from './account.js';
import { editAccount, findAccount, findLookalikes, LOGIN_LOOKS_TAKEN, LOGIN_TAKEN } from './directory.js';

/** Asked before a password is hashed, so that a refusal is cheap. The write that follows has the last word. */
export async function checkNewLogin(store: Store, login: string, forId?: string): Promise<Reply> {
  if (isBlankName(login) || isReservedName(login)) return LOGIN_TAKEN;
  const holder = await findAccount(store, login);
  if (holder) return holder.account.id === forId ? { ok: true } : LOGIN_TAKEN;
  const lookalikes = await findLookalikes(store, [login]);
  return lookalikes.some(({ account }) => account.id !== forId) ? LOGIN_LOOKS_TAKEN : { ok: true };
}

async function markIfLikeMember(store: Store, name: string): Promise<string> {
  const asLogins = ['_', '.', '-'].map((separator) => name.replace(/[ _.-]+/g, separator));
  const lookalikes = await findLookalikes(store, [name, lettersOf(name), ...asLogins]);
  return lookalikes.some(({ account }) => !account.guest) ? `${name} (guest)` : name;
}

/** The display name of a guest who gives this name. Any number of guests may share one. */
export async function guestDisplayName(
  store: Store,
  name: string,
  bot = false,
): Promise<Reply<{ displayName: string }>> {
  if (isBlankName(name))
    return refuse('invalid_request.blank_name', 'The name must have something to see in it.');
  if (isReservedName(name))
    return refuse(
      'invalid_request.reserved_name',
      'That name could be taken for the dealer or for “You”. Choose another.',
    );
  // A bot's own mark tells it from a member.
  if (bot) return { ok: true, displayName: name };
  if (hasBotMark(name))
    return refuse('invalid_request.bot_name', 'That name would mark you as a bot. Choose another.');
  return { ok: true, displayName: await markIfLikeMember(store, name) };
}

/** Marks a guest whose name a member has taken since. Gives the changed account, or null if nothing changed. */
export async function updateGuestName(store: Store, guest: StoredAccount): Promise<StoredAccount | null> {
  if (guest.bot) return null;
  const name = displayNameOf(guest);
  const displayName = await markIfLikeMember(store, name);
  if (displayName === name) return null;
  const edited = await editAccount(store, guest.id, ({ account }) => ({
    after: account.guest && displayNameOf(account) === name ? { ...account, displayName } : account,
  }));
  return edited.ok ? edited.account : null;
}

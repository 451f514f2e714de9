import {
  BOT_MAX,
  type Failure,
  type HandedInBot,
  type Reply,
  type RouteInput,
  type SavedBot,
} from '@baize/protocol';
import { type GameId, itemAt, refuse } from '@baize/rules';
import type { Limits } from '../../base/limits.js';
import type { Store } from '../../redis/store.js';
import { isStaffOrPupil, type StoredAccount } from '../account.js';
import { editShelf, partOf, readCode, readShelf, type StoredBot } from './shelf.js';
import { afterSave, withinLimit } from './versions.js';

const NO_SUCH_BOT = refuse('not_found.bot', 'You have no such bot, or no such version of it.');
const NO_CLASS = refuse('members_only.hand_in', 'Only a pupil of a class can hand a bot in.');
const TOO_MANY = refuse('limit_reached.bots', 'You can keep {most} bots at most. Delete one first.', {
  most: BOT_MAX.bots,
});
const UNLIMITED = Number.MAX_SAFE_INTEGER;

const viewOf = ({ handedIn, versions, ...bot }: StoredBot): SavedBot => ({
  ...bot,
  updatedAt: itemAt(versions, 0).at,
  handedInAt: handedIn?.handedInAt ?? null,
  versions: versions.map(({ version, at }) => ({ version, at })),
});

function answerFor(id: string, reply: Reply<{ bots: StoredBot[] }>): SavedBot | Failure {
  if (!reply.ok) return reply;
  const bot = reply.bots.find((each) => each.id === id);
  return bot ? viewOf(bot) : NO_SUCH_BOT;
}

const presentPartOf = ({ id, versions }: StoredBot) => partOf(id, itemAt(versions, 0).version);

/** The last saved first. */
export const listBots = async (store: Store, { id }: StoredAccount): Promise<SavedBot[]> =>
  (await readShelf(store, id)).map(viewOf);

export async function readBot(
  store: Store,
  account: StoredAccount,
  { id, version }: RouteInput<'GET /api/me/bots/:id'>,
) {
  const bot = (await readShelf(store, account.id)).find((each) => each.id === id);
  const code = bot
    ? await readCode(store, account.id, version ? partOf(id, version) : presentPartOf(bot))
    : null;
  return bot && code !== null ? { ...viewOf(bot), code } : NO_SUCH_BOT;
}

/** Anyone can be any number of guests, so they share a limit, which never stops staff or a class. */
export async function saveBot(
  store: Store,
  limits: Limits,
  account: StoredAccount,
  input: RouteInput<'POST /api/me/bots/save'>,
) {
  const { id, code } = input;
  const reply = await editShelf(
    store,
    account.id,
    isStaffOrPupil(account) ? UNLIMITED : limits.botCodeBytes,
    async (bots) => {
      const before = bots.find((bot) => bot.id === id);
      if (!before && bots.length >= BOT_MAX.bots) return TOO_MANY;
      const isSameCode =
        before !== undefined && (await readCode(store, account.id, presentPartOf(before))) === code;
      const saved = afterSave(before, input, isSameCode, new Date());
      return {
        bots: withinLimit([saved, ...bots.filter((bot) => bot !== before)]),
        write: { part: presentPartOf(saved), code },
      };
    },
  );
  return answerFor(id, reply);
}

export const deleteBot = (store: Store, account: StoredAccount, id: string): Promise<Reply> =>
  editShelf(store, account.id, UNLIMITED, (bots) =>
    Promise.resolve({ bots: bots.filter((bot) => bot.id !== id) }),
  );

/** Hands in a copy of a bot as it is now, in place of any other for its game, or takes it back. */
export async function handIn(
  store: Store,
  account: StoredAccount,
  { id, handedIn }: RouteInput<'POST /api/me/bots/hand-in'>,
) {
  if (handedIn && account.class === undefined) return NO_CLASS;
  const reply = await editShelf(store, account.id, UNLIMITED, async (bots) => {
    const chosen = bots.find((bot) => bot.id === id);
    if (!chosen) return NO_SUCH_BOT;
    if (!handedIn)
      return { bots: bots.map((bot) => (bot === chosen ? { ...bot, handedIn: undefined } : bot)) };
    const { name, game, language } = chosen;
    const copy = { name, game, language, handedInAt: new Date().toISOString() };
    const code = (await readCode(store, account.id, presentPartOf(chosen))) ?? '';
    const otherThan = (bot: StoredBot) => (bot.handedIn?.game === game ? undefined : bot.handedIn);
    return {
      bots: bots.map((bot) => ({ ...bot, handedIn: bot === chosen ? copy : otherThan(bot) })),
      write: { part: partOf(id, 'in'), code },
    };
  });
  return answerFor(id, reply);
}

/** All that staff can read of an account's code. */
export async function readHandedIn(
  store: Store,
  accountId: string,
  game: GameId,
): Promise<HandedInBot | null> {
  const bot = (await readShelf(store, accountId)).find(({ handedIn }) => handedIn?.game === game);
  const code = bot ? await readCode(store, accountId, partOf(bot.id, 'in')) : null;
  if (!bot?.handedIn || code === null) return null;
  const { name, language, handedInAt } = bot.handedIn;
  return { name, language, handedInAt, code };
}

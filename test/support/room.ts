import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { legacyHash } from '@baize/players-dat';
import { connect } from '@baize/client';
import { dealCards, freshCards } from '@baize/rules';
import { audit, createLog, DEFAULT_LIMITS, DEFAULT_SETTINGS, startServer } from '@baize/server';
import { newAccount } from '../../packages/server/src/accounts/account.js';
import { changeAccounts } from '../../packages/server/src/accounts/change.js';
import { editAccount, findAccount } from '../../packages/server/src/accounts/directory.js';
import { startRedis } from './redis.js';

const PAGE = fileURLToPath(new URL('../../packages/web/dist/', import.meta.url));

export type TestRoom = Awaited<ReturnType<typeof startRoom>>;

/**
 * A real server in this process, on a real Redis and a folder of its own.
 * Give `redis` (another room's, or one from `startRedis`) for a second node; it is then not stopped with the room.
 */
export async function startRoom({ settings = {}, limits = {}, page = false, redis: given = undefined } = {}) {
  const redis = given ?? (await startRedis());
  const dataDir = settings.dataDir ?? (await mkdtemp(join(tmpdir(), 'baize-room-')));
  const decks = [];
  const clients = [];
  const passwords = new Map();
  /** The server's log, parsed, and the lines that it printed. */
  const logs = [];
  const said = [];

  const start = (port) =>
    startServer(
      {
        ...DEFAULT_SETTINGS,
        redisUrl: redis.url,
        dataDir,
        ...settings,
        port,
        limits: { ...DEFAULT_LIMITS, ...limits },
      },
      {
        log: createLog('info', { write: (line) => logs.push(JSON.parse(line)) }),
        say: (line) => said.push(line),
        webRoot: page ? PAGE : null,
        dealCards(deal, count) {
          // The rules may run twice for one hand, so a deck stays with the hand that first took it.
          const hand = `${deal.tableId} ${deal.handNumber}`;
          const deck =
            decks.find((stacked) => stacked.hand === hand) ?? decks.find((stacked) => !stacked.hand);
          if (!deck) return dealCards(deal, count);
          deck.hand = hand;
          const rest = freshCards(deal.decks).filter((card) => !deck.cards.includes(card));
          return [...deck.cards, ...rest].slice(0, count);
        },
      },
    );
  let server = await start(settings.port ?? 0);

  return {
    url: server.url,
    port: server.port,
    dataDir,
    redis,
    logs,
    said,
    get server() {
      return server;
    },
    get store() {
      return server.node.store;
    },

    /** Queues the cards of the next hand to be dealt, at any table. */
    stackDeck(cards) {
      decks.push({ cards: cards.trim().split(/\s+/), hand: null });
    },

    /** Makes an account as an import would, so that no test waits for a slow hash. */
    async addPlayer(login, { chips = 100, password = `pw-${login}` } = {}) {
      const hash = legacyHash(password);
      const after = newAccount({ login, passwordHash: hash, fileHash: hash });
      const transfer = { amount: chips, reason: 'import' };
      const [{ outcome }] = await changeAccounts(server.node.store, [{ before: null, after, transfer }]);
      if (outcome !== 'done') throw new Error(`Could not add ${login}: ${outcome}`);
      passwords.set(login, password);
      return { id: after.id, login, password };
    },

    /** Gives chips from the house, or takes them if negative. */
    async grant(login, amount) {
      const { store } = server.node;
      const { account } = await findAccount(store, login);
      await editAccount(store, account.id, (books) => ({
        after: books.account,
        transfer: { amount, reason: 'grant' },
      }));
    },

    chipsOf: async (login) => (await findAccount(server.node.store, login)).chips,
    audit: () => audit(server.node.store),

    /** A client, closed with the room: as that player, or as a spectator. */
    async connect(
      login = undefined,
      { url = server.url, password = passwords.get(login) ?? `pw-${login}` } = {},
    ) {
      const client = await connect(url, login === undefined ? undefined : { login, password });
      clients.push(client);
      return client;
    },

    /** Stops the server and starts another on the same port and data. `meanwhile` runs between the two. */
    async restart(meanwhile = undefined) {
      await server.stop();
      await meanwhile?.();
      server = await start(server.port);
    },

    async stop() {
      for (const client of clients) client.close();
      await server.stop();
      if (!given) await redis.stop();
      if (!settings.dataDir) await rm(dataDir, { recursive: true, force: true });
    },
  };
}

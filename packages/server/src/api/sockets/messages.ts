import {
  type Failure,
  type Message,
  type MessageName,
  messageSchemas,
  parse,
  type Reply,
  type ResultOf,
  type TableCommandName,
} from '@baize/protocol';
import { refuse, resolveOptions } from '@baize/rules';
import { LOGIN_REQUIRED } from '../../accounts/sessions.js';
import { failureOf } from '../../base/failures.js';
import { randomId } from '../../base/ids.js';
import { MAX_WATCHED_TABLES } from '../../base/limits.js';
import { KeyedQueue } from '../../base/keyed-queue.js';
import type { Connection } from '../../live/connection.js';
import { packet } from '../../live/packet.js';
import type { Services } from '../services.js';
import { UNAVAILABLE } from '../../redis/store.js';
import type { Command } from '../../tables/command.js';

const OK = { ok: true } as const;
const DRAINING = refuse('unavailable', 'This server is restarting. Nothing was changed; try again shortly.');

type Respond = (reply: Reply, command?: Command) => void;
type OtherName = Exclude<MessageName, TableCommandName>;
type Handlers = {
  [Name in OtherName]: (
    node: Services,
    connection: Connection,
    message: Message<Name>,
  ) => Promise<Reply<ResultOf<Name>>> | Reply;
};

const subscriptions = new KeyedQueue(4 * MAX_WATCHED_TABLES);
const TOO_MANY_WAITING: Failure = {
  ...refuse('rate_limited', 'You are sending too fast.'),
  retryAfterMs: 1000,
};

/** A connection's subscriptions change one at a time, so that they keep their order and cannot crowd Redis. */
const inTurn = <Result extends Reply>({ socket }: Connection, change: () => Promise<Result> | Result) =>
  subscriptions.join(socket.id, async () => change()) ?? TOO_MANY_WAITING;

const handlers: Handlers = {
  async createTable({ tables, throttles, settings }, { identity, address }, { id, options }) {
    if (!identity) return LOGIN_REQUIRED;
    const resolved = resolveOptions(options, settings.limits.maxBet);
    if (!resolved.ok) return resolved;
    const refusal = await throttles.tables.take(address);
    if (refusal) return refusal;
    const { playerId, name, sessionId } = identity;
    const by = { playerId, name };
    const origin = { key: `${playerId}:${id}`, session: sessionId };
    const reply = await tables.run({
      type: 'open',
      tableId: randomId(8),
      options: resolved.options,
      by,
      origin,
    });
    return reply as Reply<ResultOf<'createTable'>>;
  },
  watch: ({ hub, chat }, connection, { tableId, invite }) =>
    inTurn(connection, async () => {
      const watched = await hub.watch(connection, tableId, invite);
      return watched.ok
        ? { ok: true, chat: await chat.recent(tableId), presence: watched.feed.presence }
        : watched;
    }),
  unwatch: ({ hub }, connection, { tableId }) =>
    inTurn(connection, () => (hub.unwatch(connection, tableId), OK)),
  watchLobby: ({ lobby }, connection) => inTurn(connection, () => lobby.watch(connection).then(() => OK)),
  unwatchLobby: ({ lobby }, connection) => inTurn(connection, () => (lobby.unwatch(connection), OK)),
  chat: ({ chat }, connection, { tableId, text }) =>
    connection.identity ? chat.say(connection, connection.identity, tableId, text) : LOGIN_REQUIRED,
};

function submitCommand(
  node: Services,
  { identity }: Connection,
  type: TableCommandName,
  message: Message<TableCommandName>,
  respond: Respond,
): void {
  if (!identity) return respond(LOGIN_REQUIRED);
  const { playerId, name, sessionId } = identity;
  const origin = { key: `${playerId}:${message.id}`, session: sessionId };
  // Each schema has just the fields of the rules' command of the same name.
  const command = Object.assign(message, { type, by: { playerId, name }, origin }) as Command;
  node.tables.submit(command, (reply) => respond(reply, command));
}

/** How a message is answered: by its callback if it came with one, and otherwise by an update or a `reply`. */
export function responderFor({ metrics, hub }: Services, connection: Connection, args: unknown[]): Respond {
  const callback = args.at(-1);
  return (reply, command) => {
    const table = command && hub.feeds.get(command.tableId);
    const isAcknowledged = table?.takeAck(command?.origin?.key ?? '') && table.watchers.has(connection);
    if (!reply.ok) metrics.refusals.inc({ code: reply.code });
    if (typeof callback === 'function') {
      connection.flush();
      return void (callback as (reply: Reply) => void)(reply);
    }
    if (isAcknowledged) return;
    const id: unknown = (args[0] as { id?: unknown } | null | undefined)?.id;
    if (typeof id === 'string' || !reply.ok)
      connection.send(packet('reply', { ...reply, id: typeof id === 'string' ? id : null }));
  };
}

/** Parses a message, once, and hands it on. */
export function handleMessage(
  node: Services,
  connection: Connection,
  event: unknown,
  body: unknown,
  respond: Respond,
): void {
  if (typeof event !== 'string' || !Object.hasOwn(messageSchemas, event)) {
    return respond(refuse('invalid_request', 'There is no such event.'));
  }
  const name = event as MessageName;
  const parsed = parse(messageSchemas[name], body === undefined || typeof body === 'function' ? {} : body);
  if (!parsed.ok) return respond(parsed);
  if ('id' in parsed.data && (node.draining || !node.heartbeat.available))
    return respond(node.draining ? DRAINING : UNAVAILABLE);
  if (!Object.hasOwn(handlers, name)) {
    return submitCommand(
      node,
      connection,
      name as TableCommandName,
      parsed.data as Message<TableCommandName>,
      respond,
    );
  }
  const handle = handlers[name as OtherName] as (
    node: Services,
    connection: Connection,
    message: unknown,
  ) => Promise<Reply> | Reply;
  Promise.resolve(handle(node, connection, parsed.data)).then(respond, (error: unknown) =>
    respond(failureOf(error, node.log)),
  );
}

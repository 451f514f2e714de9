import {
  type Message,
  type MessageName,
  messageSchemas,
  parse,
  type Reply,
  type ResultOf,
  type TableCommandName,
} from '@baize/protocol';
import { distinctName, refuse, resolveOptions } from '@baize/rules';
import { displayNameOf } from '../../accounts/account.js';
import { readAccount } from '../../accounts/directory.js';
import { LOGIN_REQUIRED } from '../../accounts/sessions.js';
import { failureOf } from '../../base/failures.js';
import { randomId } from '../../base/ids.js';
import { reportTo } from '../../base/periodic.js';
import type { Connection } from '../../live/connection.js';
import { packet } from '../../live/packet.js';
import type { Services } from '../services.js';
import { UNAVAILABLE } from '../../redis/store.js';
import type { Command } from '../../tables/command.js';
import { reclaimName } from '../../tables/rename.js';
import { contestHandlers } from './contest-messages.js';
import { type Handlers, inTurn, senderOf } from './handling.js';
import { chargeOpening } from './opening.js';

const OK = { ok: true } as const;
const DRAINING = refuse(
  'unavailable.restarting',
  'This server is restarting. Nothing was changed; try again shortly.',
);

/** `isAcknowledged` if the sender has already been sent an update that answers the message. */
type Respond = (reply: Reply, isAcknowledged?: boolean) => void;
type OtherName = Exclude<MessageName, TableCommandName>;

const handlers: Handlers<OtherName> = {
  ...contestHandlers,
  async createTable(node, { identity, address }, { id, options }) {
    if (!identity) return LOGIN_REQUIRED;
    const resolved = resolveOptions(options, node.settings.limits.maxBet);
    if (!resolved.ok) return resolved;
    const { by, origin } = senderOf(identity, id);
    const tableId = randomId(8);
    const reply = await chargeOpening(
      node,
      { address, playerId: by.playerId, key: origin.key, name: options.name },
      (isFromReserve) =>
        node.tables.run({ type: 'open', tableId, options: resolved.options, by, origin, isFromReserve }),
      (opened) => 'tableId' in opened && opened.tableId === tableId,
    );
    return reply as Reply<ResultOf<'createTable'>>;
  },
  watch: ({ hub, chat }, connection, { tableId, invite }) =>
    inTurn(connection, async () => {
      const watched = await hub.watch(connection, tableId, invite);
      return watched.ok
        ? { ok: true, chat: await chat.recent(watched.feed, connection), presence: watched.feed.presence }
        : watched;
    }),
  listSpectators({ hub }, connection, { tableId }) {
    const { accountId } = connection;
    const feed = hub.watchedBy(connection, tableId);
    if (!feed) return refuse('not_watching', 'Watch the table first.');
    if (!accountId || feed.audience?.host !== accountId)
      return refuse('not_host', 'Only the host can do that.');
    const names = Object.values(feed.audience.names);
    const spectators = feed.spectators.map((person) => {
      const name = distinctName(person.name, names);
      names.push(name);
      return { ...person, name };
    });
    return { ok: true, spectators };
  },
  unwatch: ({ hub }, connection, { tableId }) =>
    inTurn(connection, () => (hub.unwatch(connection, tableId), OK)),
  watchLobby: ({ lobby }, connection) => inTurn(connection, () => lobby.watch(connection).then(() => OK)),
  unwatchLobby: ({ lobby }, connection) => inTurn(connection, () => (lobby.unwatch(connection), OK)),
  react: ({ chat }, connection, message) => chat.react(connection, message),
  chat: ({ chat }, connection, { tableId, text }) =>
    connection.identity ? chat.say(connection, connection.identity, tableId, text) : LOGIN_REQUIRED,
};

function submitCommand(
  node: Services,
  connection: Connection,
  type: TableCommandName,
  message: Message<TableCommandName>,
  respond: Respond,
): void {
  const { identity } = connection;
  if (!identity) return respond(LOGIN_REQUIRED);
  const { by, origin } = senderOf(identity, message.id);
  // Each schema has just the fields of the rules' command of the same name.
  const command = Object.assign(message, { type, by, origin }) as Command;
  const submit = () =>
    node.tables.submit(command, (reply, version) => {
      // A commit's update goes out before its commands are answered, and names those that succeeded in `acks`.
      const feed = node.hub.watchedBy(connection, command.tableId);
      respond(reply, reply.ok && version !== undefined && feed?.lastUpdate === version);
      if (reply.ok && type === 'sit')
        reclaimName(node, command.tableId, by).catch(reportTo(node.log, 'mark a guest’s name'));
    });
  if (command.type !== 'remove') return submit();
  // Any account may be removed, since a spectator who made trouble may have just closed the table.
  readAccount(node.store, command.playerId).then(
    (player) => {
      if (player) command.name = displayNameOf(player.account);
      submit();
    },
    (error: unknown) => respond(failureOf(error, node.log)),
  );
}

/** How a message is answered: by its callback if it came with one, and otherwise by an update or a `reply`. */
export function responderFor({ metrics }: Services, connection: Connection, args: unknown[]): Respond {
  const callback = args.at(-1);
  return (reply, isAcknowledged) => {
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
    return respond(refuse('invalid_request.event', 'There is no such event.'));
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

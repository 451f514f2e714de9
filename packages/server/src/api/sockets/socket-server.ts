import type { Server as HttpServer } from 'node:http';
import type { Failure, MessageName } from '@baize/protocol';
import { invariant, programFlag } from '@baize/rules';
import { Server, type Socket } from 'socket.io';
import { ownView, sessionNameOf, standingOf } from '../../accounts/account.js';
import type { Caller } from '../../accounts/sessions.js';
import { CLOSED_ROOM, infoForStrangers } from '../../accounts/strangers.js';
import { failureOf } from '../../base/failures.js';
import { refusalOfOrigin } from '../origin.js';
import { addressFinder } from '../peer.js';
import { MAX_MESSAGE_BYTES } from '../../base/limits.js';
import { ConnectionCounts } from '../../limits/connection-counts.js';
import { MessageRate } from '../../limits/message-rate.js';
import { Connection } from '../../live/connection.js';
import { PacedWriter } from '../../live/paced-writer.js';
import { packet } from '../../live/packet.js';
import { PULSE_MS } from '../../live/pulses.js';
import type { Services } from '../services.js';
import { checkHandshake } from './handshake.js';
import { warnOfLostUpgrades } from './lost-upgrades.js';
import { handleMessage, responderFor } from './messages.js';
import { webSockets } from './web-socket.js';

const HANDSHAKE_TIMEOUT_MS = 10_000;

/** A `watch` is checked further once its table has been read. */
const OPEN_TO_STRANGERS = new Set<unknown>([
  'watch',
  'unwatch',
  'watchContest',
  'unwatchContest',
  'unwatchLobby',
] satisfies MessageName[]);

type Transport = Socket['conn'];

function serve(node: Services, connection: Connection, caller: Caller | null): void {
  const { hub, pulses, lobby, settings, clock, info } = node;
  const rate = new MessageRate(settings.limits.messagesPerSecond);
  hub.add(connection);
  pulses.add(connection);
  connection.socket.on('disconnect', () => {
    hub.remove(connection);
    pulses.remove(connection);
    lobby.unwatch(connection);
    node.watchedContests.unwatch(connection);
    connection.close();
  });
  connection.socket.onAny((event: unknown, ...args: unknown[]) => {
    if (connection.socket.disconnected) return;
    const respond = responderFor(node, connection, args);
    const tooFast = rate.refusalOf(event, args[0]);
    if (tooFast) return respond(tooFast);
    if (connection.isStranger && !OPEN_TO_STRANGERS.has(event)) return respond(CLOSED_ROOM);
    try {
      handleMessage(node, connection, event, args[0], respond);
    } catch (error) {
      respond(failureOf(error, node.log));
    }
  });
  // Socket.IO also hands a client's event named "error" to this emitter, which would throw without a listener.
  connection.socket.on('error', ignore);
  const account = caller && ownView(caller, settings.limits);
  const room = connection.isStranger ? infoForStrangers(info) : info;
  connection.send(packet('welcome', { room, account, now: clock.now(), pulseMs: PULSE_MS }));
}

const holderOf = (caller: Caller | null) =>
  caller ? { accountId: caller.account.id, standing: standingOf(caller.account) } : undefined;
const ignore = () => undefined;
const asError = (data: Failure) => Object.assign(new Error(data.message), { data });

export function attachSockets(node: Services, httpServer: HttpServer): Server {
  const { limits } = node.settings;
  const counts = new ConnectionCounts(limits);
  const addressOf = addressFinder(node.settings);
  const writer = new PacedWriter();
  const { Engine, claim } = webSockets(limits.messagesPerSecond, () => node.metrics.slowReaders.inc());
  const io = new Server(httpServer, {
    // Long polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    wsEngine: Engine,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    allowRequest(request, decide) {
      const refusal = refusalOfOrigin(request, node.settings);
      decide(refusal?.message, !refusal);
    },
  });
  warnOfLostUpgrades(io, node.log);
  node.metrics.gauge('connections', 'Open sockets on this node', () => counts.open);

  /** Holds a transport's address until its one handshake. */
  const newcomers = new WeakMap<Transport, string>();
  io.engine.on('connection', (transport: Transport) => {
    const address = addressOf(transport.request);
    newcomers.set(transport, address);
    transport.on('close', () => counts.remove(address, transport));
    counts.add(address, transport);
  });

  const admitted = new WeakMap<Socket, { address: string; caller: Caller | null }>();
  io.use((socket, next) => {
    const address = newcomers.get(socket.conn);
    if (!newcomers.delete(socket.conn) || address === undefined) return void socket.conn.close();
    void checkHandshake(node, socket.handshake.auth)
      .then(
        (checked) => (checked.ok && counts.admit(address, socket.conn, holderOf(checked.caller))) || checked,
      )
      .catch((error: unknown) => failureOf(error, node.log))
      .then((verdict) => {
        if (verdict.ok) admitted.set(socket, { address, caller: verdict.caller });
        else node.metrics.refusals.inc({ code: verdict.code });
        next(verdict.ok ? undefined : asError(verdict));
      });
  });

  io.on('connection', (socket) => {
    const { address = '', caller = null } = admitted.get(socket) ?? {};
    admitted.delete(socket);
    const outlet = claim(socket.request);
    invariant(outlet, 'every socket was opened by the engine');
    const identity = caller && {
      playerId: caller.account.id,
      name: sessionNameOf(caller.account, caller.program),
      ...programFlag({ program: caller.program ?? caller.account.bot }),
      sessionId: caller.sessionId,
      guest: caller.account.guest,
    };
    serve(node, new Connection(socket, outlet, address, identity, writer, node.info), caller);
  });
  return io;
}

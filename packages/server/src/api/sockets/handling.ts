// What the handlers of tables' and contests' messages share.
import type { Message, MessageName, Reply, ResultOf } from '@baize/protocol';
import { KeyedQueue } from '../../base/keyed-queue.js';
import { MAX_WATCHED_TABLES } from '../../base/limits.js';
import { TOO_MANY_WAITING } from '../../limits/message-rate.js';
import type { Connection, Identity } from '../../live/connection.js';
import type { Services } from '../services.js';

export type Handlers<Names extends MessageName> = {
  [Name in Names]: (
    node: Services,
    connection: Connection,
    message: Message<Name>,
  ) => Promise<Reply<ResultOf<Name>>> | Reply;
};

const subscriptions = new KeyedQueue(4 * MAX_WATCHED_TABLES);

/** A connection's subscriptions change one at a time, so that they keep their order and cannot crowd Redis. */
export const inTurn = <Result extends Reply>(
  { socket }: Connection,
  change: () => Promise<Result> | Result,
) => subscriptions.join(socket.id, async () => change()) ?? TOO_MANY_WAITING;

/** Who gives a command, as the rules and as Redis know them. */
export const senderOf = ({ sessionId, ...by }: Identity, commandId: string) => ({
  by,
  origin: { key: `${by.playerId}:${commandId}`, session: sessionId },
});

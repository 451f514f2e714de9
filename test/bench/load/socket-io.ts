import { Wire } from './wire.js';

interface Options {
  namespace?: string;
  auth?: object;
  /** Gets each event's name, and a function that decodes its arguments. */
  onEvent?(name: string, decode: () => unknown[]): void;
  onLost(error: Error): void;
}

export interface SocketIoClient {
  emit(name: string, ...args: unknown[]): void;
  /** Rejects unless the acknowledgement says `ok`. */
  ask<Result>(name: string, message: object): Promise<Result>;
  close(): void;
}

const [OPEN, PING] = Buffer.from('02');
const [CONNECT, EVENT, ACK] = Buffer.from('023');
const QUOTE = 0x22;

/** Speaks version 5 of the Socket.IO protocol over a `Wire`. */
export function connectSocketIo(port: number, options: Options): Promise<SocketIoClient> {
  const prefix = options.namespace ? `/${options.namespace},` : '';
  const answers = new Map<number, (reply: { ok: boolean; message: string }) => void>();
  let asked = 0;

  return new Promise((resolve, reject) => {
    const wire = new Wire(port, '/socket.io/?EIO=4&transport=websocket', (error) => {
      reject(error);
      for (const answer of answers.values()) answer({ ok: false, message: error.message });
      options.onLost(error);
    });
    const client: SocketIoClient = {
      emit: (...args) => wire.send(`42${prefix}${JSON.stringify(args)}`),
      ask: (name, message) =>
        new Promise((answered, refused) => {
          answers.set(++asked, (reply) =>
            reply.ok ? answered(reply as never) : refused(new Error(`${name} failed: ${reply.message}`)),
          );
          wire.send(`42${prefix}${asked}${JSON.stringify([name, message])}`);
        }),
      close: () => wire.close(),
    };
    wire.onFrame = (bytes, start, end) => {
      if (bytes[start] === OPEN) return wire.send(`40${prefix}${JSON.stringify(options.auth ?? {})}`);
      if (bytes[start] === PING) return wire.send('3');
      const type = bytes[start + 1];
      const bodyAt = start + 2 + prefix.length;
      if (type === EVENT) {
        const name = bytes.toString('latin1', bodyAt + 2, bytes.indexOf(QUOTE, bodyAt + 2));
        return options.onEvent?.(name, () => JSON.parse(bytes.toString('utf8', bodyAt, end)).slice(1));
      }
      if (type === CONNECT) return resolve(client);
      const body = bytes.toString('utf8', bodyAt, end);
      if (type !== ACK) return reject(new Error(`A connection was refused: ${body}`));
      const id = Number.parseInt(body, 10);
      answers.get(id)?.(JSON.parse(body.slice(body.indexOf('[')))[0]);
      answers.delete(id);
    };
  });
}

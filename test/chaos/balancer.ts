import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { splitter } from '../support/proxy.js';
import type { Transcript } from './transcript.js';

interface Link {
  /** The node's port. */
  port: number;
  tap: ReturnType<Transcript['tap']>;
  /** Loses all that the node sends. */
  muted: boolean;
  cut(): void;
}

/** A round-robin TCP balancer on loopback, which passes over a node that refuses and taps all that it carries. */
export async function startBalancer(ports: number[], transcript: Transcript) {
  const links = new Set<Link>();
  let turn = 0;

  function join(client: Socket, node: Socket, port: number) {
    const cut = () => [client, node].forEach((socket) => socket.destroy());
    const link = { port, tap: transcript.tap(), muted: false, cut };
    links.add(link);
    client.on('close', () => (links.delete(link), cut()));
    node.on('close', () => client.end());
    const fromClient = splitter((_, text) => link.tap.fromClient(text));
    const fromNode = splitter((_, text) => link.tap.fromNode(text));
    client.on('data', (chunk) => (fromClient(chunk), node.write(chunk)));
    node.on('data', (chunk) => (fromNode(chunk), link.muted || client.write(chunk)));
  }

  function route(client: Socket, [port, ...others]: number[]) {
    if (port === undefined) return void client.destroy();
    const node = connect({ host: '127.0.0.1', port, noDelay: true });
    const tryNext = () => route(client, others);
    node.once('error', tryNext);
    node.once('connect', () => {
      node.off('error', tryNext).on('error', () => undefined);
      if (client.destroyed) node.destroy();
      else join(client, node, port);
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const first = turn++ % ports.length;
    route(
      client.on('error', () => undefined),
      [...ports.slice(first), ...ports.slice(0, first)],
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    links,
    stop() {
      server.close();
      for (const link of links) link.cut();
    },
  };
}

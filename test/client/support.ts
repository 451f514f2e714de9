import { startProxy } from '../support/proxy.js';

let players = 0;

/** Resolves once the room's state passes, the present one included. */
export const whenRoom = (client, passes) =>
  new Promise((resolve) => {
    const look = (state) => passes(state) && (stop(), resolve(state));
    const stop = client.on('change', look);
    look(client.state);
  });

/** Stakes 10 and stands, or follows at the lowest price. */
export const plainly = ({ choices }) => {
  const { move, min } = choices.find((choice) => choice.move !== 'hit');
  return { move, amount: move === 'stake' ? 10 : min };
};

/** A new player at a Pontoon table of their own, behind a proxy that is stopped afterwards. */
export async function behindProxy(room, scenario) {
  const proxy = await startProxy(room.url);
  const { login } = await room.addPlayer(`player${++players}`);
  const client = await room.connect(login, { url: proxy.url });
  try {
    const table = await client.createTable({ game: 'pontoon' });
    await table.sit();
    await scenario({ proxy, login, client, table });
  } finally {
    client.close();
    await proxy.stop();
  }
}

/** The id of each message of this name that reached the proxy. */
export const idsSent = (proxy, name) =>
  proxy.seen.toServer
    .filter((text) => text.includes(`["${name}",`))
    .map((text) => JSON.parse(text.slice(text.indexOf('[')))[1].id);

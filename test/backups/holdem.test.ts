import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyRecord } from '@baize/rules';
import { enterAll, QUICK } from '../contests/support.js';
import { scenario } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { privateRoom } from './support.js';

const calling = ({ choices: [{ move }] }) => ({ move });
const folding = () => ({ move: 'fold' });

/** Ann and Bob have 100 chips each, and 60 of them at a table. */
async function sitDown(room) {
  const ids = [(await room.addPlayer('ann')).id, (await room.addPlayer('bob')).id];
  const clients = [await room.connect('ann'), await room.connect('bob')];
  const { id } = await clients[0].createTable({ game: 'holdem' });
  const seats = [await clients[0].sit(id, { buyIn: 60 }), await clients[1].sit(id, { buyIn: 60 })];
  const play = (decide) => Promise.all(seats.map((seat) => seat.playHand(decide)));
  return { id, ids, clients, seats, play };
}

test(
  'a stack is its player’s in the players file and the audit, and no command shows a folded card',
  scenario(async (keep) => {
    const { room, path, run } = await privateRoom(keep);
    const { seats, play } = await sitDown(room);
    const hands = await play(folding);
    await seats[0].addBot();

    const rows = () => readFile(join(path, 'players.dat'), 'utf8');
    await eventually(async () =>
      expect(
        [...(await rows()).matchAll(/^(?:ann|bob)\|\w+\|(\d+)/gm)].map(([, chips]) => +chips).sort(),
      ).toEqual([101, 99]),
    );
    // The demo accounts have 46.
    expect(await room.audit()).toMatchObject({
      problems: [],
      chips: { accounts: 246, pots: 0, house: -246 },
    });
    const secrets = hands.flatMap(({ salts }) =>
      Object.entries(salts).flatMap(([card, salt]) => [`"${card}"`, salt]),
    );
    expect(secrets).toHaveLength(8);
    for (const command of [
      ['audit'],
      ['players', 'show', 'ann'],
      ['players', 'list'],
      ['backup', join(path, 'a')],
    ]) {
      const { out } = await run(...command, '--json');
      expect(secrets.filter((secret) => out.includes(secret))).toEqual([]);
    }
  }),
);

test(
  'a restore keeps the stacks whole, and replaces both secrets of the hand in play and of the next',
  scenario(async (keep) => {
    const { room, path, run } = await privateRoom(keep);
    const { seats, clients, play } = await sitDown(room);
    const [between, during] = [join(path, 'between.backup'), join(path, 'during.backup')];
    await run('backup', between);
    await Promise.all(seats.map((seat) => seat.ready().then(() => seat.until(({ hand }) => hand?.turn))));
    expect((await run('backup', during, '--json')).json.liveHands).toBe(1);
    const [{ id, result: known }] = await play(calling);

    for (const [file, stopped] of [
      [during, 'restored'],
      [between, undefined],
    ]) {
      await run('restore', file, '--force');
      await eventually(() => {
        for (const { view } of seats) {
          expect(view.hand?.result?.stopped).toBe(stopped);
          expect(view.seats.flatMap((seat) => seat?.stack ?? [])).toEqual([60, 60]);
        }
      });
      if (stopped)
        expect(verifyRecord(await clients[0].request('GET /api/hands/:id', { id })).problems).toEqual([]);
      const [{ result }] = await play(calling);
      expect(result.serverSeed).not.toBe(known.serverSeed);
      expect([result.seals.length, result.seals.filter((seal) => known.seals.includes(seal))]).toEqual([
        52,
        [],
      ]);
      expect(await room.audit()).toMatchObject({ problems: [], chips: { accounts: 246 } });
    }
  }),
);

test(
  'the audit catches a stack that the table and the ledger disagree on, and a contest’s hand that was altered',
  scenario(async (keep) => {
    const room = await keep(startRoom({ limits: QUICK }));
    const { redis, keys } = room.store;
    const clients = [];
    await keep({ stop: () => clients.forEach((client) => client.close()) });
    const { contest, entered } = await enterAll(
      room.url,
      ['Cy', 'Di', 'Ed'],
      { game: 'holdem', rounds: 2, hands: 2 },
      clients,
    );
    const raising = ({ choices }) => ({ move: choices[1].move, amount: choices[1].min });
    await Promise.all([
      contest.start(),
      ...entered.map((each, at) => each.play([calling, folding, raising][at])),
    ]);
    const { id, ids } = await sitDown(room);
    expect(await room.audit()).toMatchObject({ problems: [], unchecked: [] });

    const [[handId, json]] = Object.entries(await redis.hgetall(keys.hands));
    const record = JSON.parse(json);
    record.players[0].payout += 7;
    await redis.hset(keys.hands, handId, JSON.stringify(record));
    await redis.hset(
      keys.pots,
      id,
      (await redis.hget(keys.pots, id)).replace(`"${ids[0]}":60`, `"${ids[0]}":65`),
    );

    expect((await room.audit()).problems).toEqual([
      `Table ${id} gives ${ids[0]} a stack of 60, and the ledger 65.`,
      `stack:${id}:${ids[0]} holds 65 chips, but its entries come to 60.`,
      'All balances together come to 5, not to zero.',
      expect.stringMatching(new RegExp(`^Contest ${contest.code}: .* chips`)),
    ]);
  }),
);

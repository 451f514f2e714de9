import { LIMITS } from '../chaos/cluster.js';
import { runBaize } from '../support/node-process.js';
import { startRoom } from '../support/room.js';
import { keepPlaying, midHand, playOut, scenario, SLOW_MS, twoNodes } from './support.js';

const auditCommand = ({ url }) => runBaize(['audit', '--redis-url', url]);

test.concurrent(
  'beside live nodes the books balance, while entries fold into the checkpoint; a corrupted balance is then caught',
  scenario(async (keep) => {
    const { a, b, redis } = await twoNodes(keep, { limits: { ...LIMITS, ledgerEntries: 20 } });
    const { id } = await b.addPlayer('ann');
    const play = await keepPlaying(keep, [a, b]);
    const { redis: admin, keys } = b.store;

    const checkpoints = new Set();
    while (checkpoints.size < 4) {
      expect((await b.audit()).problems).toEqual([]);
      checkpoints.add(await admin.hget(keys.checkpoint, ':through'));
    }
    expect(await admin.hget(keys.checkpoint, id)).toBe('100');
    expect(await auditCommand(redis)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('The books balance.'),
    });

    await admin.zincrby(keys.balances, 1, id);
    const { code, stdout } = await auditCommand(redis);
    expect(code).toBe(1);
    expect(stdout.split('\n').slice(2)).toEqual([
      `ann (${id}) holds 101 chips, but its entries come to 100.`,
      'All balances together come to 1, not to zero.',
      'The books do not balance.',
      '',
    ]);
    await play.hands(1);
  }),
  SLOW_MS,
);

const lastEntry = async (redis, keys) => (await redis.xrevrange(keys.ledger, '+', '-', 'COUNT', 1))[0][0];
const orphan = JSON.stringify({ handId: 'nohand', stakes: { house: 5 } });

test.concurrent.each([
  [
    'chips moved between accounts, which still sum to zero',
    (redis, keys, { ann, bob }) =>
      redis.multi().zincrby(keys.balances, 5, ann).zincrby(keys.balances, -5, bob).exec(),
    [/holds 95 chips, but its entries come to 90/, /holds 85 chips, but its entries come to 90/],
  ],
  [
    'a negative balance, though its entries agree',
    (redis, keys, { ann }) =>
      redis
        .multi()
        .zincrby(keys.balances, -91, ann)
        .incrby(keys.house, 91)
        .xadd(keys.ledger, '*', 'transfers', JSON.stringify([[ann, 'house', 91, 'correction']]))
        .exec(),
    [/has a negative balance, -1/],
  ],
  [
    'an orphan pot, though its entries agree',
    (redis, keys) =>
      redis
        .multi()
        .hset(keys.pots, 'notable', orphan)
        .incrby(keys.house, -5)
        .xadd(keys.ledger, '*', 'transfers', '[["house","pot:nohand",5,"bet"]]')
        .exec(),
    [/The pot at table notable belongs to no live hand/],
  ],
  [
    'a lost pot',
    (redis, keys) => redis.del(keys.pots),
    [/^pot:\w+ holds 0 chips, but its entries come to [34]0/, /-[34]0, not to zero/],
  ],
  ['a changed house', (redis, keys) => redis.incrby(keys.house, 2), [/^house holds/, /2, not to zero/]],
  [
    'a lost entry',
    async (redis, keys) => redis.xdel(keys.ledger, await lastEntry(redis, keys)),
    [/^pot:\w+ holds [34]0 chips/],
  ],
  [
    'a damaged entry',
    (redis, keys) => redis.xadd(keys.ledger, '*', 'transfers', '[["hou'),
    [/^Ledger entry \S+ is damaged/],
  ],
  [
    'two accounts with one login',
    async (redis, keys, { ann, bob }) => {
      const [first, second] = (await redis.hmget(keys.accounts, ann, bob)).map((json) => JSON.parse(json));
      await redis.hset(keys.accounts, bob, JSON.stringify({ ...second, login: first.login.toUpperCase() }));
    },
    [/^2 accounts have one login/],
  ],
  [
    'a changed checkpoint',
    (redis, keys, { ann }) => redis.hset(keys.checkpoint, ann, 3),
    [/holds 90 chips, but its entries come to 93/],
  ],
])(
  'the audit catches %s',
  scenario(async (keep, _damage, damage, problems) => {
    const room = await keep(startRoom());
    const [ann, bob] = (await midHand(keep, [room, room])).clients.map(({ state }) => state.account.id);
    expect(await room.audit()).toMatchObject({ problems: [] });

    await damage(room.store.redis, room.store.keys, { ann, bob });

    expect((await room.audit()).problems).toEqual(
      expect.arrayContaining(problems.map((problem) => expect.stringMatching(problem))),
    );
  }),
);

test.concurrent(
  'the audit catches a pot that outlives its hand, though only an amendment says that the hand has ended',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const { id, tables } = await midHand(keep, [room, room]);
    const { redis, keys } = room.store;
    const pot = await redis.hget(keys.pots, id);
    await playOut(tables);
    expect(JSON.parse(await redis.hget(keys.tables, id)).state.hand.result).toBeNull();
    expect(await room.audit()).toMatchObject({ problems: [] });

    await redis.hset(keys.pots, id, pot);

    expect((await room.audit()).problems).toContain(`The pot at table ${id} belongs to no live hand.`);
  }),
);

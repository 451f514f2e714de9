import { boldly, enterAll, QUICK, readRounds } from '../contests/support.js';
import { playOut, scenario, seat } from '../faults/support.js';
import { baize } from '../players/club.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';

/** A contest of three hands, and then four at an ordinary table, in a room that keeps one ordinary hand. */
async function playPastTheLimit(keep, limits) {
  const room = await keep(startRoom({ limits: { ...QUICK, handRecords: 1, ...limits } }));
  const clients = [];
  await keep({ stop: () => clients.forEach((client) => client.close()) });
  async function playContest() {
    const options = { game: 'pontoon', rounds: 1, hands: 3 };
    const { contest, entered } = await enterAll(room.url, ['Ann', 'Bob'], options, clients);
    await Promise.all([contest.start(), ...entered.map((each) => each.play(boldly))]);
    return contest.code;
  }
  const code = await playContest();
  const { tables } = await seat(keep, [room], { game: 'pontoon' });
  for (let hand = 0; hand < 4; hand++) await playOut(tables);
  const { redis, keys } = room.store;
  const kept = (count) => eventually(async () => expect(await redis.hlen(keys.hands)).toBe(count));
  return { room, code, kept, playContest };
}

test(
  'other hands don’t push out a contest’s, which go with its results',
  scenario(async (keep) => {
    const { room, code, kept, playContest } = await playPastTheLimit(keep);
    await kept(3 + 1);
    expect((await readRounds(room.url, code))[0][0].records).toHaveLength(3);
    expect(await room.audit()).toMatchObject({ problems: [], unchecked: [] });

    // As many results are kept as ordinary hands.
    await playContest();
    await kept(3);
    expect(await room.store.redis.zcard(room.store.keys.handIndex)).toBe(3);
  }),
);

test(
  'past a limit of their own they go, and the audit says what it could not check',
  scenario(async (keep) => {
    const { room, code, kept } = await playPastTheLimit(keep, { contestHandRecords: 1 });
    await kept(1 + 1);
    const { out } = await baize('audit', '--redis-url', room.redis.url);
    expect(out).toMatch(new RegExp(`Not checked: Contest ${code}: .* 2 of its hands.*\nThe books balance`));
  }),
);

import { connect, request } from '@baize/client';

/** Stays in every hand, at the highest bet on offer. */
export const boldly = ({ choices }) => {
  const { move, max } = choices.find((choice) => choice.move === 'stand') ?? choices[0];
  return { move, amount: max };
};

/** Guests of these names, each with a connection that `clients` keeps for closing. */
export const guests = (urls, names, clients) =>
  Promise.all(
    names.map(async (name, index) => {
      const url = typeof urls === 'string' ? urls : urls[index % urls.length];
      const client = await connect(url, { guest: true, name });
      clients.push(client);
      return client;
    }),
  );

export const named = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);

export const read = (url, code) => request({ url }, 'GET /api/contests/:code', { code });

/** Every round's tables, each with the records of its hands. */
export async function readRounds(url, code) {
  const rounds = [];
  for (let round = 1; round <= (await read(url, code)).round; round++) {
    const { tables } = await request({ url }, 'GET /api/contests/:code/rounds/:round', { code, round });
    const recordsOf = ({ handIds }) =>
      Promise.all(handIds.map((id) => request({ url }, 'GET /api/hands/:id', { id })));
    rounds.push(
      await Promise.all(tables.map(async (table) => ({ ...table, records: await recordsOf(table) }))),
    );
  }
  return rounds;
}

/** Each player's winnings by the hand records alone. */
export function netsOf(rounds) {
  const nets = {};
  for (const { players } of rounds.flat().flatMap(({ records }) => records))
    for (const { playerId, stake, payout } of players)
      nets[playerId] = (nets[playerId] ?? 0) + payout - stake;
  return nets;
}

/** Limits under which a contest of programs never waits. */
export const QUICK = { contestBreakMs: 1, botDelayMs: 1, messagesPerSecond: 1000 };

/** A host who does not play makes a contest, and a guest of each name enters. `urls` are taken in turn. */
export async function enterAll(urls, names, options, clients) {
  const [host, ...players] = await guests(urls, ['Host', ...names], clients);
  const contest = await host.createContest(options);
  const entered = await Promise.all(players.map((player) => player.enterContest(contest.code)));
  return { host, players, contest, entered };
}

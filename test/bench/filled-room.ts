// A room with a past, made by real play on a real server with its private Redis.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@baize/client';
import { legacyHash } from '@baize/players-dat';
import { plainly } from '../client/support.js';
import { boldly } from '../contests/support.js';
import { startNodeProcess } from '../support/node-process.js';

/** What a room of scale 1 holds. It also has one contest for each unit of scale, and one more that everybody entered. */
const MEMBERS = 10;
const GUESTS = 5;
const HANDS = 100;
const AT_ONCE = 20;

const PLENTY = 1_000_000;
const LIMITS = {
  ...{ startChips: PLENTY, messagesPerSecond: PLENTY, requestsPerAddressPerMinute: PLENTY },
  ...{ contestBreakMs: 1, botDelayMs: 1 },
};

async function playHands(players): Promise<void> {
  const { id } = await players[0].createTable({ game: 'pontoon', maxBet: 10 });
  const seats = await Promise.all(players.map((player) => player.sit(id)));
  for (let hand = 0; hand < HANDS; hand++) await Promise.all(seats.map((seat) => seat.playHand(plainly)));
  for (const seat of seats) await seat.leave().then(() => seat.close());
}

async function playContest(players, hands: number): Promise<string> {
  const contest = await players[0].createContest({ game: 'pontoon', rounds: 2, hands, turnSeconds: 300 });
  const entered = await Promise.all(players.map((player) => player.enterContest(contest.code)));
  await Promise.all([contest.start(), ...entered.map((each) => each.play(boldly))]);
  return contest.code;
}

export async function startFilledRoom(scale: number) {
  const dataDir = await mkdtemp(join(tmpdir(), 'baize-filled-'));
  const rowOf = (_, at) => `member${at}|${legacyHash(`${at}`)}|100|Member ${at}||\n`;
  await writeFile(join(dataDir, 'players.dat'), Array.from({ length: MEMBERS * scale }, rowOf).join(''));
  const node = await startNodeProcess({ dataDir, limits: LIMITS });
  const stop = () => node.stop().then(() => rm(dataDir, { recursive: true, force: true, maxRetries: 5 }));
  const everybody = [];
  try {
    for (let left = scale; left > 0; left -= AT_ONCE) {
      const parties = Array.from({ length: Math.min(left, AT_ONCE) }, async () => {
        const players = await Promise.all(
          Array.from({ length: GUESTS }, () => connect(node.url, { guest: true })),
        );
        everybody.push(...players);
        await playHands(players.slice(0, 2));
        await playContest(players, 5);
      });
      await Promise.all(parties);
    }
    const code = await playContest(everybody, 2);
    return { node, code, login: everybody[0].state.account.login, token: everybody[0].token, stop };
  } catch (error) {
    await stop();
    throw error;
  } finally {
    for (const client of everybody) client.close();
  }
}

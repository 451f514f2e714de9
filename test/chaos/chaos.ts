import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, request, type Room } from '@baize/client';
import type { Route } from '@baize/protocol';
import { eventually } from '../support/eventually.js';
import { runBaize } from '../support/node-process.js';
import { type Cluster, startCluster } from './cluster.js';
import { ContestParty } from './contest-party.js';
import { seededDice } from './dice.js';
import { FAULTS, ROUND, scheduleOf } from './faults.js';
import { MIN_HANDS, Party } from './party.js';
import { chipsDue, type Findings, noFindings, reckon } from './reckoning.js';

const STUCK_AFTER_MS = 60_000;
const LAST_WORDS_MS = 10_000;
const TABLES = [
  { game: 'highlow' },
  { game: 'holdem' },
  { game: 'pontoon' },
  { game: 'highlow', dealer: 'players' },
  { game: 'holdem', ante: 1 },
  { game: 'pontoon' },
];
const TABLES_PER_CONTEST = 3;
/** Every other contest is a knockout, with enough entrants for two tables of hold'em. */
const ENTRANTS = [7, 12];
const PASSWORD = 'played by a program';
/** What a node rightly logs as an error while Redis is away. */
const OUTAGE_LOGS = /^(Redis is not taking writes|Cannot keep .* up to date)/;

/** Every other party shares an account with the one before, so that two tables draw on one balance. */
async function gather({ balancer: { url }, timed }: Cluster, count: number, seed: string, rooms: Room[]) {
  const enter = async (login?: string, route: Route = 'POST /api/accounts') => {
    const session = login && (await request({ url }, route, { login, password: PASSWORD }));
    return rooms[rooms.push(await connect(url, session && { token: session.token })) - 1];
  };
  const parties: Party[] = [];
  for (let number = 0; number < count; number++) {
    const hasBot = number === count - 1;
    const players = [];
    for (let seat = 0; seat < (hasBot ? 2 : 2 + (number % 3)); seat++) {
      const isShared = seat === 0 && number % 2 === 1;
      players.push(
        await (isShared ? enter(`p${number - 1}-0`, 'POST /api/sessions') : enter(`p${number}-${seat}`)),
      );
    }
    // A bot takes its time, which would be counted as time to resume.
    if (!hasBot) for (const { token } of players) timed.add(token);
    const options = TABLES[number % TABLES.length];
    parties.push(new Party(players, await enter(), options, hasBot, seededDice(`${seed} party ${number}`)));
  }
  const contestParties: ContestParty[] = [];
  for (let number = 0; number < count / TABLES_PER_CONTEST; number++) {
    const players = [];
    for (let seat = 0; seat < ENTRANTS[number % 2]; seat++) players.push(await enter(`c${number}-${seat}`));
    const dice = seededDice(`${seed} contest ${number}`);
    contestParties.push(
      new ContestParty(await enter(`host${number}`), await enter(), players, dice, number % 2 === 1),
    );
  }
  return { parties, contestParties };
}

async function checkServers({ nodes, dataDir }: Cluster, parties: Party[], { chips, servers }: Findings) {
  const due = chipsDue(parties.flatMap(({ told }) => told));
  const accounts = () => parties.flatMap(({ players }) => players.map(({ state }) => state.account));
  await eventually(() => {
    const wrong = accounts().find(({ id, chips }) => chips !== due.get(id));
    if (wrong) throw new Error(`The client of ${wrong.id} shows ${wrong.chips}, not ${due.get(wrong.id)}`);
  }, 6000).catch(({ message }) => chips.push(message));

  const audit = await runBaize(['audit', ...nodes[0].storeArgs]);
  if (audit.code !== 0) servers.push(`The audit failed:\n${audit.stdout}${audit.stderr}`);
  for (const code of await Promise.all(nodes.map((node) => node.kill('SIGTERM'))))
    if (code !== 0) servers.push(`A node stopped with exit code ${code}`);
  for (const line of nodes.flatMap(({ logs }) => logs))
    if (line.level === 'error' && !OUTAGE_LOGS.test(line.msg)) servers.push(JSON.stringify(line));

  const file = JSON.parse(
    (await runBaize(['players', 'check', join(dataDir, 'players.dat'), '--json'])).stdout,
  );
  for (const { id, login } of accounts()) {
    const written = file.players.find((player) => player.login === login)?.chips;
    if (written !== due.get(id)) servers.push(`players.dat gives ${login} ${written}, not ${due.get(id)}`);
  }
}

/** Plays at least `hands` hands through `faults` faults, and returns the figures and all that went wrong. */
export async function runChaos({
  hands,
  faults,
  tables,
  seed,
  round = ROUND,
  program = undefined,
  say = undefined,
}) {
  const findings = noFindings();
  const cluster = await startCluster(program);
  const { transcript } = cluster;
  const rooms: Room[] = [];
  const done: string[] = [];
  let isOver = false;
  let striking: Promise<unknown> | undefined;
  try {
    const { parties, contestParties } = await gather(cluster, tables, seed, rooms);
    const everyone = [...parties, ...contestParties];
    const contests = () => contestParties.flatMap((party) => party.contests);
    const played = () => everyone.reduce((count, party) => count + party.hands, 0);
    const until = async (condition: () => unknown) => {
      while (!isOver && !condition()) await sleep(10);
    };

    async function wreak() {
      for (const kind of scheduleOf(seededDice(seed), faults, round)) {
        // The faults are spread over the hands, and each strikes a room in full play.
        const due = Math.max(played() + tables, ((done.length + 1) * hands) / (faults + 1));
        await until(() => played() >= due && rooms.every(({ state }) => state.status === 'online'));
        if (isOver) return;
        striking = FAULTS[kind](cluster, seededDice(`${seed} fault ${done.length}`));
        if (await Promise.race([striking.then(() => false), sleep(STUCK_AFTER_MS, true, { ref: false })]))
          throw new Error(`The room had not got over ${kind}, or the fault before it, after a minute`);
        done.push(kind);
        say?.(`Fault ${done.length}, at ${played()} hands: ${kind}`);
      }
      await until(() => played() >= hands && parties.every((party) => party.hands >= MIN_HANDS));
      for (const party of everyone) party.stopping = true;
    }
    const isStuck = ({ lastHandAt }) => performance.now() - lastHandAt > STUCK_AFTER_MS;
    async function keepWatch() {
      await until(() => transcript.contradictions.length > 0 || everyone.some(isStuck));
      const stuck = everyone.find(isStuck);
      throw new Error(stuck ? `No progress for a minute at ${stuck.whereabouts}` : 'Play was abandoned');
    }

    const playing = Promise.all([wreak(), ...everyone.map((party) => party.play())]);
    try {
      await Promise.race([playing, keepWatch()]);
      await cluster.whenNodesAreUp();
      await checkServers(cluster, parties, findings);
      const told = parties.flatMap((party) => party.told);
      await reckon(cluster.admin, transcript, told, findings, contests());
    } catch (error) {
      isOver = true;
      // The fault under way may have more to show.
      await Promise.race([striking?.catch(() => undefined), sleep(LAST_WORDS_MS, null, { ref: false })]);
      findings.hands.push(`${error.message}${error.code ? ` (${error.code})` : ''}`);
    }
    findings.repeats.push(...transcript.contradictions);
    const { commands, repeatsAnswered } = transcript;
    const resumeMs = cluster.resumeMs.sort((a, b) => a - b);
    return {
      hands: played(),
      contests: contests().length,
      faults: done,
      commands: commands.size,
      repeatsAnswered,
      resumeMs,
      findings,
    };
  } finally {
    isOver = true;
    for (const room of rooms) room.close();
    await cluster.stop();
  }
}

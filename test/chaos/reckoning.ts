import { type HandRecord, verifyRecord } from '@baize/rules';
import type { Redis } from 'ioredis';
import { START_CHIPS } from './cluster.js';
import { checkRounds } from './contest-reckoning.js';
import { checkKnockout } from './knockout-reckoning.js';
import { checkSecrecy } from './secrecy.js';
import type { Transcript } from './transcript.js';

// Compares what clients were told with what Redis has. It reads and adds up the ledger itself, apart from the audit.

export const FINDINGS = {
  chips: 'chips lost or made',
  hands: 'hands lost, changed or stuck',
  cards: 'hidden cards or seeds seen',
  repeats: 'commands lost, applied twice or answered differently',
  contests: 'entrants seated twice or left out, stacks changed on the way, or results miscounted',
  servers: 'errors from nodes, the audit or the players file',
};

export type Findings = Record<keyof typeof FINDINGS, string[]>;

export const noFindings = (): Findings => ({
  chips: [],
  hands: [],
  cards: [],
  repeats: [],
  contests: [],
  servers: [],
});

const add = (totals: Map<string, number>, key: string, amount: number) =>
  totals.set(key, (totals.get(key) ?? 0) + amount).get(key);

async function readLedger(redis: Redis) {
  const totals = new Map<string, number>();
  /** By `FROM TO`. */
  const flows = new Map<string, number>();
  /** Each `PARTY BALANCE` that there has ever been. */
  const history = new Set<string>();
  for (const [, [, json]] of await redis.xrange('baize:ledger', '-', '+')) {
    for (const [from, to, amount] of JSON.parse(json)) {
      add(flows, `${from} ${to}`, amount);
      history.add(`${from} ${add(totals, from, -amount)}`).add(`${to} ${add(totals, to, amount)}`);
    }
  }
  return { totals, flows, history };
}

/** What each account should hold, going by the results that its own clients showed. */
export function chipsDue(told): Map<string, number> {
  const due = new Map(told.map(({ account }) => [account, START_CHIPS]));
  for (const { account, stake, payout } of told) add(due, account, payout - stake);
  return due;
}

async function checkChips(redis: Redis, transcript: Transcript, told, { chips }: Findings) {
  const { totals, flows, history } = await readLedger(redis);
  for (const { handId, account, purse, stake, payout } of told) {
    const [paid, got] = [`${purse} pot:${handId}`, `pot:${handId} ${purse}`].map(
      (flow) => flows.get(flow) ?? 0,
    );
    if (paid !== stake || got !== payout)
      chips.push(
        `${account} was told ${stake} in and ${payout} out of ${handId}; the ledger has ${paid} and ${got}`,
      );
  }
  const due = chipsDue(told);
  for (const [account, amount] of due) {
    const stored = Number(await redis.zscore('baize:balances', account));
    if (stored !== amount || totals.get(account) !== amount)
      chips.push(
        `${account} is due ${amount}, holds ${stored}, and has ${totals.get(account)} by the ledger`,
      );
  }
  const stacks = new Set(told.flatMap(({ account, purse }) => (purse === account ? [] : purse)));
  for (const [party, total] of totals)
    if ((party.startsWith('pot:') || stacks.has(party)) && total !== 0)
      chips.push(`${party} is left with ${total}`);
  for (const [account, balances] of transcript.balances) {
    for (const balance of balances)
      if (!history.has(`${account} ${balance}`))
        chips.push(`${account} was shown ${balance}, and never had that`);
  }
}

function checkHands(records: Map<string, HandRecord>, transcript: Transcript, told, { hands }: Findings) {
  for (const handId of transcript.hands.keys())
    if (!records.has(handId)) hands.push(`Hand ${handId} began and has no record`);
  for (const record of records.values()) {
    const { id, stopped, steps } = record;
    hands.push(...verifyRecord(record).problems.map((problem) => `Hand ${id}: ${problem}`));
    if (stopped === 'fault' || stopped === 'restored') hands.push(`Hand ${id} was stopped`);
    for (const { cause } of steps)
      if (cause) hands.push(`In hand ${id} the table moved for a player (${cause})`);
  }
  for (const { handId, account, stake, payout, check } of told) {
    const recorded = records.get(handId)?.players.find(({ playerId }) => playerId === account);
    if (check.verdict !== 'verified')
      hands.push(`The client of ${account} doubts ${handId}: ${check.reasons}`);
    if (recorded && (recorded.stake !== stake || recorded.payout !== payout))
      hands.push(`The record of ${handId} is not what ${account} was told`);
  }
}

/** Every move that was acknowledged is in its hand's record once, and no other move is. */
function checkMoves(records: Map<string, HandRecord>, transcript: Transcript, { repeats }: Findings) {
  const surplus = new Map<string, number>();
  for (const { name, account, body, result } of transcript.commands.values()) {
    if (!result) repeats.push(`${name} ${account}:${body.id} was never answered`);
    if (name === 'move' && result === 'ok')
      add(surplus, [body.tableId, parseInt(body.turn), account, body.move, body.amount].join(' '), -1);
  }
  for (const { tableId, handNumber, players, steps } of records.values()) {
    for (const { position, move, amount, cause } of steps) {
      const { playerId, bot } = players[position];
      if (move && !cause && !bot) add(surplus, [tableId, handNumber, playerId, move, amount].join(' '), 1);
    }
  }
  for (const [move, count] of surplus)
    if (count !== 0) repeats.push(`"${move}" was recorded ${count} more times than it was acknowledged`);
}

export async function reckon(redis: Redis, transcript: Transcript, told, findings: Findings, contests = []) {
  const records = new Map<string, HandRecord>();
  for await (const pairs of redis.hscanStream('baize:hands', { count: 1000 }))
    for (let at = 0; at < pairs.length; at += 2) records.set(pairs[at], JSON.parse(pairs[at + 1]));
  await checkChips(redis, transcript, told, findings);
  checkHands(records, transcript, told, findings);
  checkMoves(records, transcript, findings);
  findings.cards = checkSecrecy(records, transcript, told);
  const byName = new Map<string, HandRecord[]>(contests.map(({ name }) => [name, []]));
  for (const record of records.values()) byName.get(record.tableName)?.push(record);
  findings.contests = contests.flatMap((contest) =>
    (contest.isKnockout ? checkKnockout : checkRounds)(contest, byName.get(contest.name)).map(
      (problem) => `Contest ${contest.name}: ${problem}`,
    ),
  );
}

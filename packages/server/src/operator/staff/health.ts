import { setTimeout as sleep } from 'node:timers/promises';
import type { HealthCheck } from '@baize/protocol';
import { sentence } from '@baize/rules';
import type { PlayersFileState } from '../../base/metrics.js';
import { readInfo, risksOf } from '../../redis/inspect.js';
import type { Store } from '../../redis/store.js';
import { audit } from '../audit/audit.js';

const AUDIT_PATIENCE_MS = 2000;
/** An audit reads the whole ledger, so its answer stands for this many times as long as it took. */
const AUDIT_REST = 50;
const MAX_DETAILS = 10;
const NEARLY_FULL = 0.8;
const GET_HELP = 'Show this to whoever installed Baize.';

type Verdict = Omit<HealthCheck, 'name'>;

const good = (text: string): Verdict => ({ state: 'good', text, details: [] });

async function auditBooks(store: Store): Promise<Verdict> {
  const { accounts, problems, unchecked } = await audit(store);
  if (problems.length === 0)
    return {
      ...good(
        sentence('Every chip is accounted for, in {accounts, plural, one {# account} other {# accounts}}.', {
          accounts,
        }),
      ),
      details: unchecked.slice(0, MAX_DETAILS),
    };
  return {
    state: 'bad',
    text: `The books don’t balance. ${GET_HELP}`,
    details: problems.slice(0, MAX_DETAILS),
  };
}

/** Gives a function that checks the books, with one audit at a time however many ask. */
export function booksChecker(store: Store): () => Promise<Verdict> {
  let latest: Promise<Verdict> | undefined;
  let standsUntil = 0;
  const checking: Verdict = { state: 'checking', text: 'The books are being checked.', details: [] };
  return () => {
    const startedAt = performance.now();
    if (!latest || startedAt > standsUntil) {
      standsUntil = Infinity;
      latest = auditBooks(store);
      latest.then(
        () => (standsUntil = performance.now() + AUDIT_REST * (performance.now() - startedAt)),
        () => (standsUntil = 0),
      );
    }
    return Promise.race([latest, sleep(AUDIT_PATIENCE_MS, checking, { ref: false })]);
  };
}

export function checkPlayersFiles(ofNodes: PlayersFileState[]): Verdict {
  const files = ofNodes.filter(({ isWriter, behindSeconds }) => isWriter || behindSeconds > 0);
  if (files.length === 0)
    return { state: 'checking', text: 'No server is writing players.dat at this moment.', details: [] };
  const behindSeconds = Math.max(...files.map((file) => file.behindSeconds));
  if (behindSeconds > 0) {
    const time = sentence('{minutes, plural, one {# minute} other {# minutes}}', {
      minutes: Math.ceil(behindSeconds / 60),
    });
    const text = `For up to ${time} players.dat could not be brought up to date. Play goes on and no chip is lost. ${GET_HELP}`;
    return { state: 'bad', text, details: ['The server’s log has the cause.'] };
  }
  const problems = Math.max(...files.map((file) => file.problems));
  if (problems === 0) return good('players.dat is up to date.');
  const text = sentence(
    'players.dat is up to date, but {problems, plural, one {# row} other {# rows}} could not be read when it was last loaded.',
    { problems },
  );
  return { state: 'warning', text, details: ['"baize players check FILE" lists them.'] };
}

export async function checkRedis(store: Store, trouble: string, silentNodes: number): Promise<Verdict> {
  if (trouble)
    return {
      state: 'bad',
      text: `Nothing can be saved, so play has stopped. ${GET_HELP}`,
      details: [trouble],
    };
  const [details, info] = await Promise.all([risksOf(store), readInfo(store)]);
  const share = Number(info.used_memory) / (Number(info.maxmemory) || Infinity);
  if (share > NEARLY_FULL) details.push(`Redis is ${Math.round(100 * share)}% full. Raise its maxmemory.`);
  if (silentNodes > 0)
    details.push(
      sentence('{silentNodes, plural, one {# server} other {# servers}} of this room did not answer.', {
        silentNodes,
      }),
    );
  return details.length === 0
    ? good('Redis is saving every move to disk as it is made.')
    : { state: 'warning', text: `Redis is working, but needs a look. ${GET_HELP}`, details };
}

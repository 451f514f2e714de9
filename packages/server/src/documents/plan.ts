// A commit as redis/scripts/commit.lua reads it: what must still hold, and what to write if it does.
// It goes to Lua as JSON, so a field is left out, never null, where it doesn't apply. Numbers that Lua only passes on
// are text, since it would round large ones.
import type { Failure } from '@baize/protocol';
import type { Notice } from '../redis/bus.js';
import type { KeyName } from '../redis/keys.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import type { Answer } from './command.js';

const COMMIT = loadScript('commit');

/** One without arguments is skipped. The script lists the keys that may be written. */
export type Write = [
  command: 'HSET' | 'HDEL' | 'ZADD' | 'ZREM' | 'HINCRBY' | 'XADD',
  key: KeyName,
  ...args: string[],
];

/** The commit's last command is refused if a hash, or a range of an index, has more members than `most`. */
export interface Limit {
  key: KeyName;
  range?: [from: string, to: string] | undefined;
  most: number;
  reply: string;
}

export const limitOf = (refusal: Failure, most: number, key: KeyName, range?: Limit['range']): Limit => ({
  key,
  range,
  most,
  reply: JSON.stringify(refusal),
});

export interface Plan {
  id: string;
  /** The version that the rules ran on. */
  prev: string;
  /** `key` is empty for a command of the server's own. */
  commands: [key: string, session: string, reply: string][];
  /** A field of a hash that was read apart from the document, and must still be as it was. */
  unchanged?: [key: KeyName, field: string, value: string] | undefined;
  limits?: Limit[] | undefined;
  /** Each balance that the rules read, which must be as it was, and what it becomes if it changes. */
  balances?: [accountId: string, before: string, after?: string][] | undefined;

  writes: Write[];
  /** The ledger's rows, and what they add to the house's balance. */
  transfers?: [rows: string, houseChange: number] | undefined;
  /** A finished hand, to be filed under the commit's stamp. */
  hand?: { id: string; scopes: string[]; accounts: string[] } | undefined;
  /** What takes the place of a table's listing. Without `json`, it is listed nowhere. */
  listing?: { json?: string; members: string[]; lobby: string[] } | undefined;
  /** What a hand adds to the winnings, unless one of the accounts in `unlessGuest` is a guest's. */
  winnings?: { nets: [accountId: string, net: string][]; unlessGuest: string[] } | undefined;
  /** Season points, for those of the accounts that still exist. */
  points?: [accountId: string, points: string][] | undefined;
  /** For the other nodes. The script publishes them, so a node that dies cannot store a commit and tell nobody. */
  notices?: Notice[] | undefined;
}

export const commandsOf = (answers: Answer[]): Plan['commands'] =>
  answers.map(({ command: { origin }, reply }) => [
    origin?.key ?? '',
    origin?.session ?? '',
    JSON.stringify(reply),
  ]);

/** What every plan of a batch took for granted. */
export interface Premises {
  /** The room's time, as the rules were given it. */
  now: number;
  /** That there is no other node, and so no notice need be written. */
  isAlone: boolean;
}

/**
 * A stored commit's stamp. Otherwise nothing was stored, because what the rules read was out of date, or because Redis
 * has its own answer to one of the commands: an earlier reply, a limit, or none if the session is over.
 */
export type Verdict = number | 'stale' | [commandIndex: number, reply?: string];

/** Has Redis check and store plans, each for another document of one kind. It also says what the premises now are. */
export async function storePlans(
  store: Store,
  batch: Premises & { nodeId: string; acknowledged: number; versions: KeyName; plans: Plan[] },
): Promise<Premises & { writeCount: number; verdicts: Verdict[] }> {
  const [now, isAlone, writeCount, verdicts] = await store.write<[number, number, number, Verdict[]]>(
    COMMIT,
    [JSON.stringify(batch)],
  );
  return { now, isAlone: isAlone === 1, writeCount, verdicts };
}

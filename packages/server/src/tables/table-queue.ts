import type { Failure, Reply } from '@baize/protocol';
import { copyTable } from '@baize/rules';
import { potOfSoundTable } from '../ledger/pot.js';
import type { Topic } from '../redis/bus.js';
import { amend } from './amendment.js';
import type { Command } from './command.js';
import type { LoadedTable, StoredTable } from './stored-table.js';
import type { HeardCommit } from './update.js';

/** The rules' own way to copy is much quicker than one that knows nothing of a table's shape. */
const copyOf = ({ state, invite }: StoredTable): StoredTable => ({ state: copyTable(state), invite });

/** A table's waiting commands and its last known state. That is a cache and no more: Redis checks every commit. */
export class TableQueue {
  readonly commands: Command[] = [];
  readonly #callbacks: ((reply: Reply) => void)[] = [];
  cached: LoadedTable | null = null;
  /** Whose balances to read along with the table. */
  accounts: string[] = [];
  /** Whether it is being loaded or committed, or waits for a batch. */
  isActive = false;
  /** How often the table has been loaded since a command was last answered. */
  loads = 0;
  usedAt = 0;

  readonly topic: Topic;

  constructor(readonly tableId: string) {
    this.topic = `table:${tableId}`;
  }

  /** Applies another node's commit, so that the next command here need not read the table again. */
  follow({ update, amendments, stateJson }: HeardCommit): void {
    const { prev, version, chips, audience, closed, stamp } = update;
    const { cached } = this;
    this.cached = null;
    this.accounts = audience?.seated ?? this.accounts;
    if (!cached?.table || cached.fault || cached.version !== prev || closed) return;
    const state: unknown = JSON.parse(stateJson);
    const table = (amendments > 0 ? amend(copyOf(cached.table), state, cached.table) : state) as StoredTable;
    const { tableId, balances } = cached;
    for (const [accountId, balance] of chips) balances.set(accountId, balance);
    const pot = potOfSoundTable(table.state);
    // This node has heard of it, and the one that made it is likely to be listening.
    const subscribers = Math.max(2, cached.subscribers);
    this.cached = { tableId, version, table, amendments, pot, balances, stamp, subscribers };
  }

  /** The server's own commands count as one sender's. */
  holdsSenderOf(command: Command): boolean {
    const senderOf = ({ origin }: Command) => origin?.key.slice(0, origin.key.indexOf(':'));
    const sender = senderOf(command);
    return this.commands.some((waiting) => senderOf(waiting) === sender);
  }

  push(command: Command, done: (reply: Reply) => void): void {
    this.commands.push(command);
    this.#callbacks.push(done);
  }

  answer(index: number, reply: Reply): void {
    this.loads = 0;
    this.commands.splice(index, 1);
    this.#callbacks.splice(index, 1)[0]?.(reply);
  }

  refuse(failure: Failure, count = this.commands.length): void {
    while (count-- > 0) this.answer(0, failure);
  }
}

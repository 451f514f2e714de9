import type { Failure, Reply } from '@baize/protocol';
import type { Command } from './command.js';
import type { LoadedTable } from './stored-table.js';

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

  constructor(readonly tableId: string) {}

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

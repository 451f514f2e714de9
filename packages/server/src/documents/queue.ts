import type { Reply } from '@baize/protocol';
import type { DocumentCommand } from './command.js';

/** `version` is the one that the command's commit made. There is none for a repeat, or if nothing changed. */
export type Done = (reply: Reply, version?: string) => void;

export interface Waiting<Command> {
  command: Command;
  done: Done;
}

/** The server's own commands count as one sender's. */
const senderOf = ({ origin }: DocumentCommand) => origin?.key.split(':')[0];

/** One document's waiting commands and its last known state. That is a cache and no more: Redis checks every commit. */
export class Queue<Loaded, Command extends DocumentCommand> {
  /** Those that are on their way to Redis are not among these, and come back if they were not stored. */
  readonly waiting: Waiting<Command>[] = [];
  known: Loaded | null = null;
  /** Whether `known` is good enough to run the rules on. */
  isCurrent = false;
  /** Whether the document is being loaded or committed, or waits for a batch. */
  isActive = false;
  /** How often it has been loaded since a command was last answered. */
  loads = 0;
  usedAt = performance.now();

  constructor(readonly id: string) {}

  commands(most?: number): Command[] {
    return this.waiting.slice(0, most).map(({ command }) => command);
  }

  holdsSenderOf(command: Command): boolean {
    const sender = senderOf(command);
    return this.waiting.some((each) => senderOf(each.command) === sender);
  }

  /** Answers commands that have been taken out of `waiting`. */
  answer(taken: Waiting<Command>[], reply: Reply, version?: string): void {
    this.loads = 0;
    for (const { done } of taken) done(reply, version);
  }
}

import { DEFAULT_SETTINGS, operator, type StoreSettings } from '@baize/server';
import type { Command } from 'commander';
import { PLAYERS_FILE, STORE_SETTINGS } from '../options.js';
import { printable } from '../printable.js';
import { addSettings } from '../setting.js';

/** Work that is over sooner than this shows no progress. */
const PROGRESS_EVERY_MS = 1000;

export interface RoomOptions extends Partial<StoreSettings> {
  playersFile?: string;
  json?: boolean;
}

const say = (line: string) => console.error(printable(line));

/** Progress goes to standard error in whole lines, which suit a terminal and a log alike. */
function progress(task: string) {
  let shownAt = performance.now();
  return (done: number, total: number) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    say(`${task}: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`);
  };
}

export const addJsonOption = (command: Command): Command =>
  command.option('--json', 'print the result as JSON');

/** A subcommand that works on a room's data. */
export const roomCommand = (parent: Command, usage: string, description: string): Command =>
  addJsonOption(
    addSettings(parent.command(usage).description(description), [...STORE_SETTINGS, PLAYERS_FILE]),
  );

/** A room command about one account. */
export const playerCommand = (parent: Command, name: string, description: string): Command =>
  roomCommand(parent, name, description).argument('<login>', "the account's login");

export function inRoom<Result>(
  options: RoomOptions,
  access: operator.Access,
  command: (room: operator.OperatorContext) => Promise<Result>,
): Promise<Result> {
  const { dataDir, redisUrl, redisPrefix, playersFile } = { ...DEFAULT_SETTINGS, ...options };
  return operator.inRoom({ dataDir, redisUrl, redisPrefix, playersFile }, { say, progress }, access, command);
}

export function print({ json }: { json?: boolean }, result: object, lines: () => string[]): void {
  console.log(json ? JSON.stringify(result) : lines().map(printable).join('\n'));
}

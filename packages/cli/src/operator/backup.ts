import { sentence } from '@baize/rules';
import { operator } from '@baize/server';
import type { Command } from 'commander';
import { checkOutputPath } from './output-file.js';
import { inRoom, print, roomCommand, type RoomOptions } from './room-command.js';

type Options = RoomOptions & { force?: boolean };

const contentsOf = ({ accounts, tables, liveHands }: Record<'accounts' | 'tables' | 'liveHands', number>) =>
  sentence(
    '{accounts, plural, one {# account} other {# accounts}}, {tables, plural, one {# table} other {# tables}} and {liveHands, plural, one {# live hand} other {# live hands}}',
    { accounts, tables, liveHands },
  );

async function backUp(named: string | undefined, options: Options): Promise<void> {
  const file = named ?? `baize-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.backup`;
  checkOutputPath(file, options.force);
  const summary = await inRoom(options, 'read', (room) => operator.backUp(room, file));
  print(options, { file, ...summary }, () => [`Backed up ${contentsOf(summary)} to ${file}.`]);
}

async function restore(file: string, options: Options): Promise<void> {
  const summary = await inRoom(options, 'replace', (room) =>
    operator.restore(room, file, options.force === true),
  );
  print(options, { file, ...summary }, () => [
    `Restored ${contentsOf(summary)}, as of ${summary.createdAt}.`,
    'Hands that were in play are stopped and refunded, and every table gets a new seed, since those cards may be known by now.',
  ]);
}

export function addBackupCommands(program: Command): void {
  roomCommand(program, 'backup [file]', 'save the whole room as it is at one moment, even under play')
    .option('--force', 'replace the file if it exists')
    .action(backUp);
  roomCommand(
    program,
    'restore <file>',
    'bring a backup back; hands that were in play are stopped and refunded',
  )
    .option('--force', 'replace the data that the room has now')
    .action(restore);
}

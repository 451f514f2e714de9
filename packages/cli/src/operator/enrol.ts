import { DEFAULT_LIMITS, operator } from '@baize/server';
import type { Command } from 'commander';
import { inColumns } from './columns.js';
import { counted, inRoom, print, roomCommand, type RoomOptions } from './room-command.js';

type Options = RoomOptions & { class?: string; columns?: string; dryRun?: boolean };

async function enrol(file: string, options: Options): Promise<void> {
  const rows = operator.readClassList(await operator.readNamedFile(file));
  const listed = operator.namesOnList(rows, options.columns);
  const names = listed.flatMap(({ name }) => name || []);
  const { class: className, dryRun } = options;
  const { added, existing } = await inRoom(options, dryRun ? 'look' : 'change', (room) => {
    for (const { line, name } of listed) if (!name) room.say(`Line ${line} has no name, and is left out.`);
    return operator.enrol(room, names, {
      class: className,
      dryRun,
      chips: DEFAULT_LIMITS.startChips,
      legacyHashes: false,
    });
  });
  const cards = added.map(({ login, password, name }) => [login, password ?? '', name]);
  const totals = `${counted(added.length, 'new account')}${existing.length > 0 ? `, and ${existing.length} in the class already` : ''}.`;
  print(options, { added }, () => [
    ...(cards.length > 0 ? inColumns([['Login', dryRun ? '' : 'Password', 'Name'], ...cards]) : []),
    dryRun ? `Dry run, so nothing was changed: ${totals}` : `Enrolled: ${totals}`,
    ...(cards.length > 0 && !dryRun ? ['The passwords are shown this once.'] : []),
  ]);
}

export function addEnrolCommand(players: Command): void {
  roomCommand(players, 'enrol <file>', 'make an account with a login and a password for each name on a list')
    .option('--class <name>', 'put them in this class, leaving out those whom it has already')
    .option('--columns <headings>', 'the columns that hold the name, like "First name,Last name"')
    .option('--dry-run', 'show the names and logins, and change nothing')
    .action(enrol);
}

import { rm, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { sentence } from '@baize/rules';
import { operator } from '@baize/server';
import { type Command, Option } from 'commander';
import { checkOutputPath } from './output-file.js';
import { addJsonOption, inRoom, print, roomCommand, type RoomOptions } from './room-command.js';
import { chipsText, playersText } from './words.js';

const problemsText = (n: number) => sentence('{n, plural, one {# problem} other {# problems}}', { n });

function remarkLines(
  file: string,
  found: { problems: operator.Remark[]; notices: operator.Remark[] },
): string[] {
  return [
    ...found.notices.map(({ line, message }) => `${file}, line ${line}: Note: ${message}`),
    ...found.problems.map(({ line, message }) => `${file}, line ${line}: ${message}`),
  ];
}

async function check(file: string, options: { json?: boolean }): Promise<void> {
  const result = await operator.checkPlayersFile(file);
  const { players, problems } = result;
  if (problems.length > 0) process.exitCode = 1;
  const chips = players.reduce((sum, player) => sum + player.chips, 0);
  print(options, result, () => [
    ...remarkLines(file, result),
    `${playersText(players.length)} with ${chipsText(chips)}; ${problemsText(problems.length)}.`,
  ]);
}

function describe(difference: operator.Difference): string {
  if (difference.field === 'password') return 'new password';
  return `${difference.field} ${JSON.stringify(difference.from)} -> ${JSON.stringify(difference.to)}`;
}

/** A real import names what it overwrote; the new accounts, which may be many, only a dry run lists. */
function importLines(file: string, report: operator.ImportReport): string[] {
  const { dryRun, added, changed, unchanged, problems } = report;
  const totals = `${added.length} new, ${changed.length} changed, ${unchanged} unchanged; ${problemsText(problems.length)}.`;
  return [
    ...(dryRun ? added : []).map(({ login, chips }) => `+ ${login}: ${chipsText(chips)}`),
    ...changed.map(({ login, differences }) => `~ ${login}: ${differences.map(describe).join(', ')}`),
    ...remarkLines(file, report),
    dryRun ? `Dry run, so nothing was changed: ${totals}` : `Imported: ${totals}`,
  ];
}

async function importFile(
  file: string,
  options: RoomOptions & { dryRun?: boolean; only?: string[] },
): Promise<void> {
  const { dryRun = false, only = [] } = options;
  const read = await operator.readPlayersFile(file, { onlyByHeader: true }).catch((error: unknown) => {
    if (!(error instanceof operator.UnreadableFile)) throw error;
    return { line: error.line, message: error.message };
  });
  const report =
    'document' in read
      ? await inRoom(options, dryRun ? 'look' : 'change', (room) =>
          operator.importPlayers(room, read, { dryRun, only }),
        )
      : { dryRun, added: [], changed: [], unchanged: 0, problems: [read], notices: [] };
  if (report.problems.length > 0) process.exitCode = 1;
  print(options, report, () =>
    'document' in read ? importLines(file, report) : [...remarkLines(file, report), 'Nothing was changed.'],
  );
}

async function exportFile(
  file: string | undefined,
  options: RoomOptions & { format?: operator.ExportFormat; force?: boolean },
): Promise<void> {
  if (file !== undefined) checkOutputPath(file, options.force);
  const byName = operator.EXPORT_FORMATS.find((name) => `.${name}` === extname(file ?? '').toLowerCase());
  const format = options.format ?? byName ?? (options.json && file === undefined ? 'json' : 'dat');
  const { players, bytes } = await inRoom(options, 'read', (room) => operator.exportPlayers(room, format));
  if (file === undefined) return void process.stdout.write(bytes);
  // Made anew, so that password hashes never land in a file that others can read.
  if (options.force) await rm(file, { force: true });
  await writeFile(file, bytes, { flag: 'wx', mode: 0o600 });
  print(options, { file, format, players }, () => [`Wrote ${playersText(players)} to ${file}.`]);
}

export function addFileCommands(players: Command): void {
  addJsonOption(
    players.command('check <file>').description('read a players file and name its problems; needs no Redis'),
  ).action(check);
  roomCommand(players, 'import <file>', "make accounts equal to a file's rows; nobody is removed")
    .option('--dry-run', 'show the differences and change nothing')
    .option('--only <login>', 'take only this row; may be repeated', (login, logins: string[] = []) => [
      ...logins,
      login,
    ])
    .action(importFile);
  roomCommand(players, 'export [file]', 'write the registered accounts to a file or to standard output')
    .addOption(
      new Option('--format <name>', "by default the file's extension, or dat").choices(
        operator.EXPORT_FORMATS,
      ),
    )
    .option('--force', 'replace the file if it exists')
    .action(exportFile);
}

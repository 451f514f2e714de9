import { audit, DEFAULT_SETTINGS, requireDataFolder, type StoreSettings, withStore } from '@baize/server';
import type { Command } from 'commander';
import { addJsonOption, print } from './operator/room-command.js';
import { STORE_SETTINGS } from './options.js';
import { addSettings } from './setting.js';

async function run(options: Partial<StoreSettings> & { json?: boolean }): Promise<void> {
  const { dataDir, redisUrl, redisPrefix } = { ...DEFAULT_SETTINGS, ...options };
  const settings = { dataDir, redisUrl, redisPrefix };
  requireDataFolder(settings);
  const result = await withStore(settings, console.error, audit);
  const { accounts, entries, chips, problems, unchecked } = result;
  if (problems.length > 0) process.exitCode = 1;
  print(options, result, () => [
    `${accounts} accounts hold ${chips.accounts} chips, pots ${chips.pots} and the house ${chips.house}.`,
    `Checked against the checkpoint and ${entries} ledger entries.`,
    ...unchecked.map((what) => `Not checked: ${what}`),
    ...problems,
    problems.length > 0 ? 'The books do not balance.' : 'The books balance.',
  ]);
}

export function addAuditCommand(program: Command): void {
  const about =
    'check balances against the ledger, and contests against their hands; exit 1 unless they agree';
  addJsonOption(addSettings(program.command('audit').description(about), STORE_SETTINGS)).action(run);
}

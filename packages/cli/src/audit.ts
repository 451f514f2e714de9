import { audit, requireDataFolder, type StoreSettings, withStore } from '@baize/server';
import type { Command } from 'commander';
import { addStoreOptions, storeSettings } from './options.js';
import { printable } from './printable.js';

async function run(options: Partial<StoreSettings> & { json?: boolean }): Promise<void> {
  const settings = storeSettings(options);
  requireDataFolder(settings);
  const result = await withStore(settings, console.error, audit);
  const { accounts, entries, chips, problems } = result;
  if (problems.length > 0) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify(result));
  console.log(
    `${accounts} accounts hold ${chips.accounts} chips, pots ${chips.pots} and the house ${chips.house}.`,
  );
  console.log(`Checked against the checkpoint and ${entries} ledger entries.`);
  for (const problem of problems) console.log(printable(problem));
  console.log(problems.length > 0 ? 'The books do not balance.' : 'The books balance.');
}

export function addAuditCommand(program: Command): void {
  addStoreOptions(
    program
      .command('audit')
      .description(
        'check balances against the ledger, and contests against their hands; exit 1 unless they agree',
      ),
  )
    .option('--json', 'print the result as JSON')
    .action(run);
}

import { Command } from 'commander';
import { addAuditCommand } from './audit.js';
import { addBotCommand } from './bots/bot-command.js';
import { addSimulateCommand } from './bots/simulate-command.js';
import { addBackupCommands } from './operator/backup.js';
import { addPlayersCommands } from './operator/players.js';
import { addServeCommand } from './serve.js';
import { addTerminalCommands } from './terminal/index.js';
import { addVerifyCommand } from './verify.js';
import { packageVersion } from './version.js';

export function createProgram(): Command {
  // Commands inherit these settings, so they come first.
  const program = new Command('baize')
    .description('A self-hosted, play-money card room: HighLow Sum and Pontoon.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();

  addServeCommand(program);
  addTerminalCommands(program);
  addSimulateCommand(program);
  addBotCommand(program);

  addPlayersCommands(program);
  addBackupCommands(program);
  addAuditCommand(program);
  addVerifyCommand(program);
  return program;
}

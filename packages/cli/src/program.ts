import type { Command } from 'commander';
import { addAuditCommand } from './audit.js';
import { baseProgram } from './base-program.js';
import { addBotCommand } from './bots/bot-command.js';
import { addSimulateCommand } from './bots/simulate-command.js';
import { addBackupCommands } from './operator/backup.js';
import { addPlayersCommands } from './operator/players.js';
import { addServeCommand } from './serve.js';
import { addTerminalCommands } from './terminal/index.js';
import { addVerifyCommand } from './verify.js';

export function createProgram(): Command {
  const program = baseProgram();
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

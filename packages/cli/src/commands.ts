import type { Command } from 'commander';

type AddCommands = (program: Command) => void;

/**
 * The commands, in the order of the help. Each is loaded only when it is asked for, since loading them all takes many
 * times as long as starting Node.
 */
const MODULES: [names: string[], load: () => Promise<AddCommands>][] = [
  [['serve'], async () => (await import('./serve/serve.js')).addServeCommand],
  [['play', 'watch'], async () => (await import('./terminal/index.js')).addTerminalCommands],
  [['simulate'], async () => (await import('./bots/simulate-command.js')).addSimulateCommand],
  [['bot'], async () => (await import('./bots/bot-command.js')).addBotCommand],
  [['players'], async () => (await import('./operator/players.js')).addPlayersCommands],
  [['backup', 'restore'], async () => (await import('./operator/backup.js')).addBackupCommands],
  [['audit'], async () => (await import('./audit.js')).addAuditCommand],
  [['verify'], async () => (await import('./verify.js')).addVerifyCommand],
];

/** What adds the commands that this first argument needs: its own, or for help or a mistake all of them. */
export async function loadCommands(firstArgument = ''): Promise<AddCommands[]> {
  if (['--version', '-V'].includes(firstArgument)) return [];
  const own = MODULES.filter(([names]) => names.includes(firstArgument));
  const commands = [];
  for (const [, load] of own.length > 0 ? own : MODULES) commands.push(await load());
  return commands;
}

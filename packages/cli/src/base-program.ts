import { Command } from 'commander';
import { packageVersion } from './version.js';

export function baseProgram(commands: ((program: Command) => void)[]): Command {
  // Commands inherit the settings that the program has when they are added.
  const program = new Command('baize')
    .description('A self-hosted, play-money card room: Texas hold’em, HighLow Sum and Pontoon.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();
  for (const add of commands) add(program);
  return program;
}

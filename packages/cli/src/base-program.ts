import { Command } from 'commander';
import { packageVersion } from './version.js';

/** The program before it has any commands, which inherit its settings. */
export const baseProgram = (): Command =>
  new Command('baize')
    .description('A self-hosted, play-money card room: HighLow Sum and Pontoon.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see the options.')
    .exitOverride();

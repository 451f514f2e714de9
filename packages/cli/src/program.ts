import type { Command } from 'commander';
import { baseProgram } from './base-program.js';
import { loadCommands } from './commands.js';

const everyCommand = await loadCommands();

/** The whole program, for running commands within another process. */
export const createProgram = (): Command => baseProgram(everyCommand);

#!/usr/bin/env node
import { CommanderError } from 'commander';
import { printable } from './printable.js';
import { createProgram } from './program.js';

const USAGE_ERROR = 2;

// The reader of a pipe, such as `head`, may have had enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  } else {
    const message = error instanceof Error ? error.message : String(error);
    console.error(`baize: ${message.split('\n').map(printable).join('\n')}`);
    process.exitCode = 1;
  }
}

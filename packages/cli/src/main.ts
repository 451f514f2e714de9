#!/usr/bin/env node
import { getSystemErrorMap } from 'node:util';
import { CommanderError } from 'commander';
import { baseProgram } from './base-program.js';
import { loadCommands } from './commands.js';
import { printable } from './printable.js';

const USAGE_ERROR = 2;

function fail(error: unknown): void {
  const { errno = 0, path, message = String(error) } = error as Partial<NodeJS.ErrnoException>;
  const cause = getSystemErrorMap().get(errno)?.[1];
  const sentence = path && cause ? `Cannot use ${path}: ${cause}.` : message;
  console.error(`baize: ${sentence.split('\n').map(printable).join('\n')}`);
  process.exitCode = 1;
}

// The reader of a pipe, such as `head`, may have had enough. A full disk fails a command, but doesn't stop a server.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new Error(`Cannot write to standard output (${error.message}).`));
});

try {
  await baseProgram(await loadCommands(process.argv[2])).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  else fail(error);
}

// Builds the workspace in the working folder: its TypeScript, and the files it reads at run time.
import { cpSync, rmSync } from 'node:fs';
import { binOf, runNode } from './set-up/checkout.js';

rmSync('dist', { recursive: true, force: true });
cpSync('src', 'dist', { recursive: true, filter: (path) => !path.endsWith('.ts') });
process.exitCode = await runNode([binOf('typescript', 'tsc'), '-p', 'tsconfig.build.json'], {
  cwd: process.cwd(),
});

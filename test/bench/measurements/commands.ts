// How long each command takes to start, as times what starting Node takes in the same run.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../../dist/cli/dist/main.js', import.meta.url));
const COMMANDS = ['play', 'watch', 'verify', 'simulate', 'bot', 'players', 'backup', 'audit', 'serve'];
const ROUNDS = 9;

function millisecondsOf(args: string[]): number {
  const startedAt = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return performance.now() - startedAt;
}

/** A command's help loads all that the command itself does, and then ends. */
export function measureCommands() {
  const cases = [
    ['node', ['-e', '']],
    ['--version', [MAIN, '--version']],
    ...COMMANDS.map((name) => [name, [MAIN, name, '--help']]),
  ] as [string, string[]][];
  const rounds = Array.from({ length: ROUNDS }, () => cases.map(([, args]) => millisecondsOf(args)));
  const medians = cases.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a - b)[ROUNDS >> 1]);
  return cases.map(([name], at) => ({ name, ms: medians[at], timesNode: medians[at] / medians[0] }));
}

export function printCommands(rows: ReturnType<typeof measureCommands>): void {
  console.log('\nStarting a command');
  for (const { name, ms, timesNode } of rows)
    console.log(`  ${name.padEnd(10)} ${ms.toFixed(0).padStart(5)} ms  ${timesNode.toFixed(1)} times Node`);
}

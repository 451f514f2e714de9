import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Decide } from '@baize/rules';

interface Exports {
  default?: { default?: unknown } | null;
}

const require = createRequire(import.meta.url);
let copies = 0;

/** Runs a module afresh, so that it has variables of its own, and gives its `decide`. */
export async function loadModule(path: string): Promise<Decide> {
  delete require.cache[require.resolve(path)];
  const loaded = (await import(`${pathToFileURL(path).href}?copy=${++copies}`)) as Exports;
  // A module that was compiled to CommonJS has its default export one level down.
  const decide = loaded.default?.default ?? loaded.default;
  if (typeof decide === 'function') return decide as Decide;
  throw new Error(
    'Its default export is not a function. Write: export default function decide(decision) { ... }',
  );
}

/** Blocks until all is written, so that what a bot prints is seen even if the bot never returns. */
export function writeNow(descriptor: number, text: string | Uint8Array): void {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
    }
  }
}

/** Standard output is for the report, or for moves. What a module prints goes to standard error. */
export function printToStandardError(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (text: string | Uint8Array) => (writeNow(2, text), true);
  }
}

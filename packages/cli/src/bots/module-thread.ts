// The thread in which one copy of a module plays. It is given nothing but its own decisions, and loads nothing of the rules.
import { writeSync } from 'node:fs';
import { register } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { workerData } from 'node:worker_threads';
import type { Decision } from '@baize/rules';
import { MAIL, Mailbox } from './mailbox.js';
import { ask, decideOf, type Reply, seedRandom } from './module-side.js';

export interface ModuleJob {
  path: string;
  memory: SharedArrayBuffer;
  randomSeed: string | undefined;
  /** Whether a .js file's own text, and not package.json, says if it is CommonJS. */
  formatByText: boolean;
}

/** While the thread waits for a decision, the module's own timers and files get their turn this often. */
const PAUSE = { afterMs: 100, afterDecisions: 256 };

/** Blocks until all is written, so that what a bot prints is seen even if the bot never returns. */
function printToStandardError(text: string | Uint8Array): boolean {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
    }
  }
  return true;
}

const { path, memory, randomSeed, formatByText } = workerData as ModuleJob;
const mailbox = new Mailbox(memory);
// Standard output is for the report.
process.stdout.write = process.stderr.write = printToStandardError;
if (randomSeed) seedRandom(randomSeed);
if (formatByText) register('./format-by-text.js', import.meta.url);

const decide = decideOf((await import(pathToFileURL(path).href)) as object);
const send = (reply: Reply) =>
  mailbox.put(MAIL.answer, typeof reply === 'string' ? reply : JSON.stringify({ answer: reply }));
send('{}');

// A promise that never settles would otherwise end the thread, as if the bot had exited.
const keepAlive = setInterval(() => undefined, 60_000);
for (let asked = 1; ; asked++) {
  if (asked % PAUSE.afterDecisions === 0) await setImmediate();
  while (!mailbox.waitWhile(MAIL.answer, PAUSE.afterMs)) await setImmediate();
  if (mailbox.holds === MAIL.closed) break;
  const [choices, position, hand, finished] = JSON.parse(mailbox.read()) as [
    Decision['choices'],
    number,
    Decision['hand'],
    Decision['finished'],
  ];
  await ask(decide, { choices, me: hand.players[position], hand, finished }, send);
}
clearInterval(keepAlive);

// Runs in a module's context, before the module. Nothing that it is given from outside may come within the module's
// reach, so it hands none of it to a built-in function that the module could have replaced.
import type { Decision } from '@baize/rules';
import { ask, type Decide, decideOf, type Reply, seedRandom } from './module-side.js';

let decide: Decide;
let reply: Reply | undefined;
const keep = (given: Reply) => (reply = given);

/** `onUse` is called when the module first reaches for one of the globals that are `missing`. */
export function prepare(randomSeed: string, missing: string[], onUse: (name: string) => void): void {
  seedRandom(randomSeed);
  for (const name of missing) {
    const use = () => {
      try {
        onUse(name);
      } catch {
        // A stack that overflows out there would throw in an error of that side's.
      }
    };
    Object.defineProperty(globalThis, name, { get: use, set: use, configurable: true });
  }
}

/** Says whether the module has a function to ask. */
export function adopt(loaded: object): boolean {
  try {
    decide = decideOf(loaded);
    return true;
  } catch {
    return false;
  }
}

export function put(decision: Decision): void {
  reply = undefined;
  void ask(decide, decision, keep);
}

/** There is one once the context's promises have had their turn, unless the module waits for what never comes. */
export const lastReply = (): Reply | undefined => reply;

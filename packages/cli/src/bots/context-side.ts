// Runs in a module's context, before the module. Nothing that it is given from outside may come within the module's
// reach, so it hands none of it to a built-in function that the module could have replaced.
import type { BotHand, Decision } from '@baize/rules';
import { ask, type Decide, decideOf, seedRandom } from './module-side.js';

const { isArray } = Array;
let decide: Decide;
let reply: string | undefined;
const keep = (text: string) => (reply = text);

/** A copy of plain data that is made of this context's own objects. Text would cost twice as much. */
function rebuilt<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (isArray(value)) {
    const items: unknown[] = [];
    for (let index = 0; index < value.length; index++) items[index] = rebuilt<unknown>(value[index]);
    return items as Value;
  }
  const copy = { ...value };
  for (const key in value) {
    const item = value[key];
    if (typeof item === 'object' && item !== null) copy[key] = rebuilt(item);
  }
  return copy;
}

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

export function put({ choices, finished, hand: seen }: Decision, position: number): void {
  const hand: BotHand = rebuilt(seen);
  reply = undefined;
  const decision = {
    choices: rebuilt(choices),
    me: hand.players[position],
    hand,
    finished: rebuilt(finished),
  };
  void ask(decide, decision, keep);
}

/** There is one once the context's promises have had their turn, unless the module waits for what never comes. */
export const lastReply = (): unknown => reply;

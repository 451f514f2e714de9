import type { HandRules } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { distinctName } from '../names.js';
import type { Decide } from './decision.js';
import { isOwnBot, type OwnBot, ownBots } from './own-bots.js';
import { seededRandom } from './seeds.js';

/** `create` is called once for each rotation, so that a bot with a memory never meets the same cards twice. */
export type Bot =
  OwnBot | { name: string; decide: Decide } | { name: string; create(): Decide | Promise<Decide> };

export interface Contestant {
  /** Its place among the bots as they were given. */
  index: number;
  name: string;
  /** As many as there are rotations. */
  copies: Decide[];
}

/** A name that comes again is numbered. */
export const distinctNames = (names: string[]): string[] =>
  names.reduce<string[]>((taken, name) => [...taken, distinctName(name, taken)], []);

function nameOf(bot: Bot): string {
  if (isOwnBot(bot)) return bot;
  if (typeof bot === 'object' && typeof bot.name === 'string' && ('decide' in bot || 'create' in bot))
    return bot.name;
  throw new TypeError("A bot is 'builtin', 'random', { name, decide } or { name, create }.");
}

export async function createContestants(bots: Bot[], rules: HandRules, seed: string): Promise<Contestant[]> {
  const names = distinctNames(bots.map(nameOf));
  const contestants: Contestant[] = [];
  for (const [index, bot] of bots.entries()) {
    const copies: Decide[] = [];
    while (copies.length < bots.length) {
      if (isOwnBot(bot))
        copies.push(ownBots[bot](rules, seededRandom(seed, `random ${index}.${copies.length}`)));
      else copies.push('create' in bot ? await bot.create() : bot.decide);
    }
    contestants.push({ index, name: itemAt(names, index), copies });
  }
  return contestants;
}

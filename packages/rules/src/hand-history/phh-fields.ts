// The fields of a hand in PHH, as its TOML was parsed, turned into what the rules start a hand from.
import { plainBlinds } from '../games/holdem/blinds.js';
import { games } from '../games/index.js';
import type { HoldemRules } from '../hand/rules.js';
import type { Blinds } from '../hand/types.js';
import { itemAt } from '../invariant.js';

/** Says what is wrong with a hand, in a sentence for whoever has the file. */
export class PhhProblem extends Error {}

export interface PhhHand {
  rules: HoldemRules;
  blinds: Blinds;
  stacks: number[];
  actions: string[];
  finishingStacks: number[] | null;
}

type Fields = Record<string, unknown>;

/** Nine such stacks still add up exactly. */
const MAX_CHIPS = 1e15;

function required(fields: Fields, name: string): unknown {
  if (fields[name] === undefined) throw new PhhProblem(`The field ${name} is missing.`);
  return fields[name];
}

function numbers(fields: Fields, name: string, players?: number): number[] {
  const list = required(fields, name);
  if (!Array.isArray(list) || !list.every((item) => typeof item === 'number'))
    throw new PhhProblem(`${name} must be a list of numbers.`);
  if (list.length !== (players ?? list.length))
    throw new PhhProblem(
      `${name} must have a number for each of the ${players} players, not ${list.length}.`,
    );
  return list;
}

function checkChips(name: string, amounts: number[], least: number): void {
  const odd = amounts.find((amount) => !Number.isInteger(amount) || amount < least || amount > MAX_CHIPS);
  if (odd !== undefined)
    throw new PhhProblem(`${name} has ${odd}, where Baize takes whole chips from ${least} to ${MAX_CHIPS}.`);
}

function anteOf(antes: number[]): number {
  checkChips('antes', antes, 0);
  if (new Set(antes).size === 1) return itemAt(antes, 0);
  const kind =
    antes.filter((ante) => ante > 0).length === 1 ? 'An ante paid by one player' : 'An uneven ante';
  throw new PhhProblem(`${kind} is not supported: in Baize everyone pays the same ante.`);
}

/** With a dead small blind the big blind comes first. A later one of its size, or a negative one, is posted. */
function blindsOf(listed: number[], bigBlind: number): { blinds: Blinds; smallBlind: number } {
  const amounts = listed.map(Math.abs);
  checkChips('blinds_or_straddles', amounts, 0);
  const [first = 0, second = 0] = listed;
  const bigAt = second > 0 || listed.length === 2 ? 1 : 0;
  const stated = itemAt(listed, bigAt);
  const later = amounts.slice(bigAt + 1);
  if (stated > 0 && later.some((amount) => amount > stated))
    throw new PhhProblem('A straddle is not supported: Baize has only the small and the big blind.');
  if (stated !== bigBlind)
    throw new PhhProblem(
      `The big blind is ${stated} and min_bet is ${bigBlind}, but in Baize they are the same.`,
    );
  if (first < 0 || first > bigBlind || later.some((amount) => amount !== 0 && amount !== bigBlind))
    throw new PhhProblem(
      'blinds_or_straddles must be a small blind, a big blind, and any posted big blinds.',
    );
  const posted = later.flatMap((amount, index) => (amount > 0 ? bigAt + 1 + index : []));
  const blinds = { ...plainBlinds(listed.length), posted, ...(bigAt === 0 && { small: null, big: 0 }) };
  return { blinds, smallBlind: first };
}

export function readPhhFields(fields: Fields): PhhHand {
  const variant = required(fields, 'variant');
  if (variant !== 'NT') {
    const name = JSON.stringify(variant).slice(0, 20);
    throw new PhhProblem(`The variant ${name} is not supported: Baize checks "NT", no-limit Texas hold'em.`);
  }
  const stacks = numbers(fields, 'starting_stacks');
  const { minPlayers, maxPlayers } = games.holdem;
  if (stacks.length < minPlayers || stacks.length > maxPlayers)
    throw new PhhProblem(
      `Baize seats ${minPlayers} to ${maxPlayers} players, and this hand has ${stacks.length}.`,
    );
  checkChips('starting_stacks', stacks, 1);
  const bigBlind = required(fields, 'min_bet');
  if (typeof bigBlind !== 'number') throw new PhhProblem('min_bet must be a number.');
  checkChips('min_bet', [bigBlind], 1);
  const ante = anteOf(numbers(fields, 'antes', stacks.length));
  const { blinds, smallBlind } = blindsOf(numbers(fields, 'blinds_or_straddles', stacks.length), bigBlind);
  const actions = required(fields, 'actions');
  if (!Array.isArray(actions) || !actions.every((action) => typeof action === 'string'))
    throw new PhhProblem('actions must be a list of texts in quotes.');
  return {
    rules: { game: 'holdem', smallBlind, bigBlind, ante, minBuyIn: 1, maxBuyIn: MAX_CHIPS, freeChips: true },
    blinds,
    stacks,
    actions,
    finishingStacks: 'finishing_stacks' in fields ? numbers(fields, 'finishing_stacks', stacks.length) : null,
  };
}

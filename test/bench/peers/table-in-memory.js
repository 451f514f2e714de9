// The least that a server needs around the rules: a table's state and its players' chips.
import { dealCards, openTable, resolveOptions, stepTable } from '@baize/rules';
import { randomId, randomSeed } from '../../../packages/server/dist/base/ids.js';
import { DEFAULT_LIMITS } from '../../../packages/server/dist/base/limits.js';
import { CHIPS, TABLE, TIMING } from './setting.js';

const limits = { ...DEFAULT_LIMITS, ...TIMING, startChips: CHIPS };
const { options } = resolveOptions(TABLE, limits.maxBet);

const isoTime = () => new Date().toISOString();
const freshHandId = () => randomId(20);

const contextOf = (chips) => ({
  now: Date.now(),
  timing: limits,
  chipsOf: (playerId) => chips[playerId],
  isoTime,
  freshSeed: randomSeed,
  freshHandId,
  dealCards,
});

const PEOPLE = Array.from({ length: TABLE.seats }, (_, seat) => ({
  playerId: `p${seat}`,
  name: `Player ${seat}`,
}));

export const playerIdAt = (seat) => PEOPLE[seat]?.playerId ?? null;

/** A table with its players seated. */
export function newTable(id) {
  const chips = Object.fromEntries(PEOPLE.map(({ playerId }) => [playerId, CHIPS]));
  let state = openTable(id, options, PEOPLE[0], contextOf(chips));
  PEOPLE.forEach((by, seat) => (state = stepTable(state, { type: 'sit', seat, by }, contextOf(chips)).state));
  return { state, chips };
}

/** Applies an action to `table`, and gives the rules' step. A refusal ends the process, and so the benchmark. */
export function act(table, seat, action) {
  const { chips } = table;
  const step = stepTable(table.state, { ...action, by: PEOPLE[seat] }, contextOf(chips));
  if (!step.ok) throw new Error(step.message);
  table.state = step.state;
  for (const { from, to, amount } of step.transfers) {
    if (from in chips) chips[from] -= amount;
    if (to in chips) chips[to] += amount;
  }
  return step;
}

export const announce = (httpServer) => console.log(`ready at http://127.0.0.1:${httpServer.address().port}`);

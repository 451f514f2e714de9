import { ok } from 'node:assert';
import fc from 'fast-check';
import { Felt, hex } from './felt.js';

export const PEOPLE = ['p0', 'p1', 'p2', 'p3', 'p4', 'p5'];

const limits = fc.constantFrom({}, { minBet: 5, dealerBet: 7, maxBet: 20 }, { minBet: 3, maxBet: 3 });
const request = fc.oneof(
  fc.record({
    game: fc.constant('highlow'),
    decks: fc.integer({ min: 1, max: 4 }),
    carryOver: fc.boolean(),
    seats: fc.constantFrom(1, 2, 3, 4, 4),
  }),
  fc.record({
    game: fc.constant('highlow'),
    dealer: fc.constant('players'),
    carryOver: fc.boolean(),
    seats: fc.constantFrom(2, 3, 5, 5),
    waitForHost: fc.boolean(),
  }),
  fc.record({ game: fc.constant('pontoon'), seats: fc.constantFrom(1, 2, 5, 5) }),
);
const chips = fc.constantFrom(0, 1, 2, 5, 9, 12, 25, 100, 100, 1000);

const WEIGHTS = {
  ...{ move: 40, ready: 14, allReady: 6, sit: 10, deadline: 8, moment: 3, chips: 6, leave: 3, sitOut: 1 },
  ...{
    addBot: 2,
    remove: 1,
    handOver: 1,
    configure: 2,
    rename: 1,
    stop: 1,
    wildMove: 2,
    start: 3,
    hostPresence: 2,
  },
};
const HOLDEM_WEIGHTS = {
  ...WEIGHTS,
  move: 90,
  allReady: 25,
  sit: 16,
  topUp: 6,
  show: 4,
  waitForBlind: 5,
  sitOut: 4,
  dropSeeds: 1,
};

const deedsBy = (weights, maxLength) =>
  fc.array(
    fc.noBias(
      fc.record({
        kind: fc.constantFrom(
          ...Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind)),
        ),
        who: fc.noBias(fc.nat(59)),
        pick: fc.noBias(fc.nat(999)),
        chips,
      }),
    ),
    { maxLength, size: 'max' },
  );

/** A table, who has what, and a run of things that happen there. */
export const evenings = fc.record({
  request: fc.tuple(request, limits).map(([table, bets]) => ({ ...table, ...bets })),
  stacks: fc.array(chips, { minLength: PEOPLE.length, maxLength: PEOPLE.length }),
  salt: fc.nat().map(String),
  deeds: deedsBy(WEIGHTS, 200),
});

export const holdemEvenings = fc.record({
  request: fc.record({
    game: fc.constant('holdem'),
    seats: fc.constantFrom(2, 3, 6, 9, 9),
    bigBlind: fc.constantFrom(2, 5),
    ante: fc.constantFrom(0, 0, 1),
    minBuyIn: fc.constant(5),
    maxBuyIn: fc.constantFrom(12, 60),
    freeChips: fc.boolean(),
  }),
  stacks: fc.array(fc.constantFrom(4, 9, 25, 100, 1000), {
    minLength: PEOPLE.length,
    maxLength: PEOPLE.length,
  }),
  salt: fc.nat().map(String),
  deeds: deedsBy(HOLDEM_WEIGHTS, 400),
});

export function openFor({ request, stacks, salt }) {
  const felt = new Felt(request, salt);
  PEOPLE.forEach((playerId, index) => felt.setChips(playerId, stacks[index]));
  return felt;
}

const oneOf = (items, index) => items[index % items.length];

function getReady(felt, playerId, pick) {
  const handNumber = felt.state.next?.number ?? 0;
  felt.try(playerId, 'ready', { handNumber, seed: pick % 10 ? hex(`${playerId} ${pick}`, 32) : undefined });
}

/** Does one deed. Most are aimed to be legal, and the rest are refused. */
export function act(felt, { kind, who, pick, chips }, ready = getReady) {
  const seated = felt.state.seats.filter((seat) => seat && !seat.bot).map(({ playerId }) => playerId);
  const [anyone, player = anyone] = [oneOf(PEOPLE, who), oneOf(seated, who)];
  const host = felt.state.host?.playerId ?? anyone;
  switch (kind) {
    case 'move': {
      if (!felt.hand?.turn) return seated.length > 0 ? ready(felt, player, pick) : felt.try(anyone, 'sit');
      const asked = oneOf(felt.asked, who);
      const choices = felt.seat(asked).bot ? [] : felt.choices(asked);
      if (choices.length === 0) return felt.wait();
      const { move, min, max } =
        pick % 5 ? choices[felt.hand.blinds && pick % 4 === 0 ? 1 : 0] : choices.at(-1);
      return felt.move(asked, move, min && min + (pick % Math.min(max - min + 1, 15)));
    }
    case 'wildMove':
      return (
        felt.hand &&
        felt.tryMove(anyone, oneOf(['call', 'hit', 'stake', 'allIn', 'quit'], pick), chips || undefined)
      );
    case 'ready':
      return ready(felt, player, pick);
    case 'allReady':
      return seated.forEach((playerId) => ready(felt, playerId, pick));
    case 'deadline':
      return felt.wait();
    case 'moment':
      return felt.wait(Math.min(pick * 10, felt.deadline - felt.now));
    case 'chips':
      return felt.setChips(player, chips);
    case 'sit':
      return felt.try(anyone, 'sit', { seat: pick % 2 ? undefined : pick % 5 });
    case 'topUp':
      return felt.try(player, kind, { chips: chips || undefined });
    case 'show':
      return felt.try(player, kind, { handNumber: felt.hand?.number });
    case 'waitForBlind':
      return felt.try(player, 'ready', {
        handNumber: felt.state.next?.number ?? 0,
        waitForBlind: pick % 4 > 0,
      });
    case 'dropSeeds':
      return felt.step({ type: kind });
    case 'hostPresence':
      return felt.step({ type: kind, playerId: host, online: pick % 3 === 0 });
    case 'start':
      return felt.try(pick % 2 ? host : player, kind);
    case 'addBot':
      return felt.try(host, kind);
    case 'remove':
    case 'handOver':
      return felt.try(host, kind, { playerId: oneOf(felt.state.seats, pick)?.playerId ?? anyone });
    case 'configure':
      return felt.try(host, kind, { paused: pick % 4 === 0, hints: pick % 2 === 0 });
    case 'rename':
      return felt.step({ type: kind, by: { playerId: player, name: `Guest ${pick}` } });
    case 'stop': {
      const stakes = (felt.hand?.players ?? []).map(({ playerId, stake }) => [playerId, stake]);
      return felt.step({ type: kind, stakes: Object.fromEntries(stakes) });
    }
    default:
      return felt.try(player, kind);
  }
}

const SEED = Number(process.env.PROPERTY_SEED ?? 20_240_601);
export const RUNS = Number(process.env.PROPERTY_RUNS ?? 150);
/** More ticks than a full table needs to run down and close. */
const MAX_TICKS = 120;

export const overWire = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** Plays random evenings until their tables close. `watch` makes a function that sees each stored command. */
export function forEvenings(watch, atTheEnd = undefined, kind = evenings, share = 1) {
  const property = fc.property(kind, (evening) => {
    const felt = openFor(evening);
    const see = watch(felt);
    const step = felt.step.bind(felt);
    felt.step = (command) => {
      // A frozen state makes any change to it throw.
      const before = freeze(felt.state);
      const balances = { ...felt.balances };
      const result = step(command);
      if (felt.state !== before) see(result, before, command, balances);
      return result;
    };
    for (const deed of evening.deeds) if (!felt.state.closed) act(felt, deed);
    for (let ticks = 0; !felt.state.closed; ticks++) {
      ok(ticks < MAX_TICKS, 'a table that is left alone closes');
      ok(felt.wait().events.length > 0, 'something happens at each deadline');
    }
    atTheEnd?.(felt);
  });
  fc.assert(property, { seed: SEED, numRuns: Math.ceil(RUNS * share) });
}

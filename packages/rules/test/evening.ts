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
const deed = fc.record({
  kind: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind))),
  who: fc.noBias(fc.nat(59)),
  pick: fc.noBias(fc.nat(999)),
  chips,
});

/** A table, who has what, and a run of things that happen there. */
export const evenings = fc.record({
  request: fc.tuple(request, limits).map(([table, bets]) => ({ ...table, ...bets })),
  stacks: fc.array(chips, { minLength: PEOPLE.length, maxLength: PEOPLE.length }),
  salt: fc.nat().map(String),
  deeds: fc.array(fc.noBias(deed), { maxLength: 200, size: 'max' }),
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
      const { move, min, max } = pick % 5 ? choices[0] : choices.at(-1);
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

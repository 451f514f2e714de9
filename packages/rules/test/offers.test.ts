import {
  awaitedSeats,
  fateOfPlan,
  isBot,
  leavingMeans,
  plansOpenTo,
  potsWon,
  refusalTo,
  seatsShown,
} from '../src/index.js';
import { forEvenings, holdemEvenings, PEOPLE } from './evening.js';
import { Felt } from './felt.js';
import { holdemFelt } from './holdem-felt.js';

const PLAYERS_DEAL = { game: 'highlow', dealer: 'players' };

test.each([
  ['the games of sums', undefined],
  ["hold'em", holdemEvenings],
])('in %s, a view is refused just what its table refuses', (_, kind) => {
  const answers = new Set();
  forEvenings(
    (felt) => {
      const step = felt.step.bind(felt);
      felt.step = (command) => {
        const { type, by, seat, chips, handNumber } = command;
        const asker = {
          playerId: by?.playerId,
          removed: felt.state.barred.includes(by?.playerId),
          now: felt.now,
          balanceOf: felt.context.chipsOf,
        };
        const detail = { sit: command, addBot: seat, topUp: chips, ready: handNumber, show: handNumber }[
          type
        ];
        // A command first frees the seats that have gone idle, which a view can't foresee.
        const offer =
          felt.deadline > felt.now ? refusalTo[type]?.(felt.view(by.playerId), asker, detail) : undefined;
        const result = step(command);
        if (offer !== undefined && result.code !== 'already_ready') {
          if (offer?.key !== result.key) throw new Error(`${type}: ${offer?.key} against ${result.key}`);
          answers.add(result.code);
        }
        return result;
      };
      return () => undefined;
    },
    undefined,
    kind,
    0.1,
  );
  expect([...answers]).toEqual(
    expect.arrayContaining([undefined, 'not_enough_chips', 'table_full', 'wrong_hand']),
  );
});

test('someone who was removed is offered neither a seat nor the chat', () => {
  const view = Felt.seated({ game: 'pontoon' }, [100]).view();
  const asker = { playerId: PEOPLE[1], removed: true };
  expect([refusalTo.sit(view, asker).code, refusalTo.chat(view, asker).code]).toEqual(['barred', 'barred']);
});

test('the next deal waits for nobody who is broke or sitting out', () => {
  const felt = Felt.seated({ game: 'pontoon', minBet: 5 }, [100, 4, 100]);
  felt.do('p2', 'sitOut');
  expect(awaitedSeats(felt.view(), felt.context.chipsOf).map(({ playerId }) => playerId)).toEqual(['p0']);
});

test.each([
  ['addBot', { seat: 3 }],
  ['configure', { paused: true }],
  ['configure', { chat: false }],
])("a host's second %s of %j changes nothing", (type, fields) => {
  const felt = Felt.seated({ game: 'highlow' }, [100]);
  expect([1, 2].map(() => felt.do('p0', type, fields).events.length)).toEqual([1, 0]);
});

test('leaving means what the table then does', () => {
  const felt = Felt.seated(PLAYERS_DEAL, [100, 100]);
  expect(leavingMeans(felt.view(), 'p0')).toBe('now');
  felt.deal();
  expect(['p0', 'p1'].map((playerId) => leavingMeans(felt.view(), playerId))).toEqual(['matches', 'quits']);
});

test('a winner who was leaving is still shown in their seat, until the next deal', () => {
  const felt = Felt.seated(PLAYERS_DEAL, [100, 100, 100]).deal();
  felt.do('p0', 'leave');
  felt.playOut();
  expect([felt.view().seats[0], seatsShown(felt.view())[0]]).toMatchObject([
    null,
    { playerId: 'p0', leaving: 'left' },
  ]);
  expect(seatsShown(felt.deal().view())[0]).toBeNull();
});

test.each([
  [[5, 20], [10, 15], [10], 15],
  [[5, 12, 20], [15, 22], [15, 14], 8],
  [[5, 20, 20], [15, 30], [15, 30], undefined],
])('of stakes %j in pots %j, %j was won', (stakes, stored, won, returned) => {
  const hand = {
    players: stakes.map((stake) => ({ stake })),
    result: { pots: stored.map((chips) => ({ chips })) },
  };
  const shown = potsWon(hand);
  expect([shown.pots.map(({ chips }) => chips), shown.returned?.chips]).toEqual([won, returned]);
});

test('a program is known by its flag, in its seat, the tally and the record', () => {
  const felt = new Felt({ game: 'pontoon' });
  felt.setChips('p0', 100);
  felt.step({ type: 'sit', by: { playerId: 'p0', name: 'Ada', program: true } });
  const { seats, tally, hand } = felt.deal().playOut().view();
  expect([seats[0], tally[0], hand.players[0], felt.records[0].players[0]].every(isBot)).toBe(true);
  expect(isBot({ name: 'Ada (bot)', bot: false })).toBe(false);
});

test.each(['highlow', 'holdem'])(
  'a table of %s that drops its seeds refunds its hand, and deals on none that it held',
  (game) => {
    const felt = Felt.seated({ game }, [100, 100]).deal();
    const { record, state } = felt.step({ type: 'dropSeeds' });
    expect(record).toMatchObject({
      stopped: 'restored',
      players: expect.arrayContaining([expect.objectContaining({ endChips: 100 })]),
    });
    felt.ready('p0');
    felt.step({ type: 'dropSeeds' });
    expect(felt.state.next.commitment).not.toBe(state.next.commitment);
    expect(felt.view()).toMatchObject({
      next: { number: 2, startsAt: null },
      seats: expect.arrayContaining([expect.objectContaining({ playerId: 'p0', ready: false, seed: '' })]),
    });
  },
);

describe('a choice made before its turn', () => {
  const planOf = (felt, playerId, move) =>
    plansOpenTo(felt.view(playerId), playerId).find((plan) => plan.move === move);

  test.each([
    ['', 'p2 check', 'p0 call', 'waits'],
    ['', 'p2 check', 'p0 call, p1 call', { move: 'check' }],
    ['', 'p2 check', 'p0 raise 30', 'dropped'],
    ['', 'p2 checkOrFold', 'p0 call, p1 call', { move: 'check' }],
    ['', 'p2 checkOrFold', 'p0 raise 30, p1 call', { move: 'fold' }],
    ['p0 raise 30', 'p2 call', 'p1 call', { move: 'call' }],
    ['p0 raise 30', 'p2 call', 'p1 raise 60', 'dropped'],
    ['p0 call', 'p0 checkOrFold', 'p1 call, p2 check', 'dropped'],
  ])('after "%s", %s and then "%s" gives %j', (before, choice, after, fate) => {
    const felt = holdemFelt([100, 100, 100]).deal();
    const [playerId, move] = choice.split(' ');
    const plan = planOf(before ? felt.play(before) : felt, playerId, move);
    expect(fateOfPlan(felt.play(after).view(playerId), playerId, plan)).toEqual(fate);
  });

  test('follows a bet of HighLow Sum, and is not offered to the dealer or to one who has matched it', () => {
    const felt = Felt.seated(PLAYERS_DEAL, [100, 100, 100, 100]).deal('2H 3H 4H 5H KS 2D 3D 4D KH 2C 3C 4C');
    felt.play('p1 call 1, p1 call 7');
    const plan = planOf(felt, 'p3', 'follow');
    expect([plan.chips, plansOpenTo(felt.view(), 'p0'), plansOpenTo(felt.view(), 'p1')]).toEqual([7, [], []]);
    expect(fateOfPlan(felt.play('p2 quit').view('p3'), 'p3', plan)).toEqual({ move: 'follow' });
  });

  test('stakes the same again in the next hand of Pontoon, if that can still be paid', () => {
    const felt = Felt.seated({ game: 'pontoon' }, [100]).deal().play('p0 stake 30').playOut();
    const plan = planOf(felt, 'p0', 'stake');
    expect(fateOfPlan(felt.view('p0'), 'p0', plan)).toBe('waits');
    const view = felt.deal().view('p0');
    expect([30, 29].map((balance) => fateOfPlan(view, 'p0', plan, balance))).toEqual([
      { move: 'stake', amount: 30 },
      'dropped',
    ]);
  });
});

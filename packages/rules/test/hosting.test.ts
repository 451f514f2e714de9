import { awaitsStart } from '../src/index.js';
import { Felt, TIMING } from './felt.js';

const waiting = (chips, options = {}) =>
  Felt.seated({ game: 'highlow', dealer: 'players', waitForHost: true, private: true, ...options }, chips);
const hostIs = (felt, online, playerId = 'p0') => felt.step({ type: 'hostPresence', playerId, online });

describe('waiting for the host', () => {
  test('nothing is dealt, however ready everyone is', () => {
    const felt = waiting([100, 100]).deal();
    felt.wait(2 * TIMING.idleSeatMs);
    expect(felt.view()).toMatchObject({ hand: null, paused: true, next: { startsAt: null } });
    expect(felt.try('p1', 'start').code).toBe('not_host');
  });

  test.each([
    ['start', {}],
    ['configure', { paused: false }],
  ])('%s deals in all who can play, ready or not, and later hands need no host', (type, fields) => {
    const felt = waiting([100, 100, 100, 0, 100]);
    felt.ready('p1');
    felt.do('p4', 'sitOut');
    felt.do('p0', type, fields);
    expect(felt.each('playerId')).toEqual(['p1', 'p2', 'p0']);
    expect(felt.do('p0', 'start').events).toEqual([]);
    felt.playOut();
    for (const playerId of ['p0', 'p1', 'p2']) felt.ready(playerId);
    expect(felt.hand.number).toBe(2);
  });

  test('a start with too few players is refused, and the table waits on', () => {
    expect(waiting([]).try('p0', 'start').code).toBe('too_few_players');
    const felt = waiting([100, 0]);
    expect(felt.try('p0', 'start').code).toBe('too_few_players');
    expect(felt.try('p0', 'configure', { paused: false }).code).toBe('too_few_players');
    felt.do('p0', 'leave');
    felt.do('p1', 'leave');
    expect([awaitsStart(felt.state), felt.state.paused]).toEqual([true, true]);
  });
});

describe('a host who is offline', () => {
  const paused = () => {
    const felt = Felt.seated({ game: 'pontoon' }, [100, 100]);
    felt.do('p0', 'configure', { paused: true });
    return felt;
  };

  test.each([
    ['start', () => waiting([100, 100]), {}],
    ['start', paused, {}],
    ['configure', paused, { paused: false }],
  ])('lets anyone seated %s after the limit, and do nothing else', (type, open, fields) => {
    const felt = open();
    hostIs(felt, false);
    felt.wait(TIMING.hostAwayMs - 1);
    hostIs(felt, false);
    expect(felt.try('p1', type, fields).code).toBe('not_host');
    felt.wait(1);
    expect(felt.try('stranger', type, fields).code).toBe('not_host');
    expect(felt.try('p1', 'configure', { paused: false, chat: false }).code).toBe('not_host');
    felt.do('p1', type, fields);
    expect(felt.view()).toMatchObject({ paused: false, hostAwayAt: null, host: { playerId: 'p0' } });
  });

  test.each([
    ['is back', (felt) => hostIs(felt, true)],
    ['gives a command', (felt) => felt.do('p0', 'sitOut')],
    ['loses the seat', (felt) => (felt.wait(TIMING.idleSeatMs), felt.ready('p1'), felt.wait())],
  ])('stops counting as away once the host %s', (_, happen) => {
    const felt = paused();
    hostIs(felt, false);
    expect(felt.view().hostAwayAt).toBe(felt.now + TIMING.hostAwayMs);
    happen(felt);
    expect(felt.view().hostAwayAt).toBeNull();
  });

  test('changes nothing at a table in play, and nor does news of someone else', () => {
    expect(hostIs(Felt.seated({ game: 'pontoon' }, [100]), false).events).toEqual([]);
    expect(hostIs(paused(), false, 'p1').events).toEqual([]);
  });
});

test('a spectator whom the server names is removed, and can take no seat', () => {
  const felt = waiting([100]);
  const { events } = felt.do('p0', 'remove', { playerId: 'p7', name: 'Pest' });
  expect(events).toEqual([{ type: 'removed', player: { playerId: 'p7', name: 'Pest' } }]);
  expect(felt.try('p7', 'sit').code).toBe('barred');
});

test('only the host of a private table replaces its invitation', () => {
  expect(waiting([100, 100]).try('p1', 'replaceInvite').code).toBe('not_host');
  expect(waiting([100], { private: false }).try('p0', 'replaceInvite').code).toBe('invalid_options');
  expect(waiting([100]).do('p0', 'replaceInvite').events).toEqual([{ type: 'inviteReplaced' }]);
});

test('a new bot never takes over an old one’s line in the tally', () => {
  const felt = Felt.seated({ game: 'pontoon', seats: 2 }, [10_000]);
  for (let count = 0; count < 30; count++) {
    felt.do('p0', 'addBot');
    const { playerId } = felt.deal().playOut().state.seats[1];
    expect(felt.state.tally.find((line) => line.playerId === playerId).hands).toBe(1);
    felt.do('p0', 'remove', { playerId });
  }
});

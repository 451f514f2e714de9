import { freshCards, openTable, resolveOptions, stackOf, stepTable, viewTable } from '@baize/rules';
import { promptFor } from '../src/table/dock/prompt.js';
import { potOdds } from '../src/games/holdem/betting.js';
import { openPotsOf } from '../src/games/pots.js';
import { endingOf } from '../src/games/result-words.js';

const TIMING = {
  nextHandPauseMs: 10_000,
  idleSeatMs: 600_000,
  emptyTableMs: 600_000,
  botDelayMs: 0,
  hostAwayMs: 120_000,
};
/** At Pontoon, ann stands on 20 and bob on 17 against the dealer's 19. */
const PONTOON = 'TH 9H TC KS 8S 9D';
/** At HighLow Sum, ann has the first call and bob the second. */
const HIGHLOW = 'KH 2H 2S QH 9D 3S 8H TD 4S 7H 3C 5S 6H 4C 6S';

/** A table played by the real rules. The first of `chips` is its host. */
function tableOf(
  game,
  chips = { ann: 100, bob: 100 },
  request = {},
  deck = game === 'pontoon' ? PONTOON : HIGHLOW,
) {
  let hands = 0;
  const context = {
    now: 0,
    isoTime: () => '2025-01-01T00:00:00.000Z',
    timing: TIMING,
    chipsOf: (playerId) => chips[playerId],
    freshSeed: () => '0'.repeat(64),
    freshHandId: () => `hand${++hands}`,
    dealCards: ({ decks }, count) => [...deck.split(' '), ...freshCards(decks)].slice(0, count),
  };
  const person = (name) => ({ playerId: name, name });
  const names = Object.keys(chips);
  const { options } = resolveOptions({ game, turnSeconds: 10, ...request }, 1000);
  const finished = [];
  let state = openTable('table', options, person(names[0]), context);
  const run = (command) => {
    const step = stepTable(state, command, context);
    if (!step.ok) throw new Error(step.message);
    for (const event of step.events) {
      const { players } = step.state.hand ?? {};
      if (event.type === 'bet') chips[players[event.position].playerId] -= event.amount;
      if (event.type === 'ended')
        players.forEach(({ playerId }, at) => (chips[playerId] += event.result.payouts[at]));
    }
    state = step.state;
    if (step.record) finished.push(state);
    return table;
  };
  const table = {
    does: (name, type, fields = {}) => run({ type, by: person(name), ...fields }),
    ready: (...who) =>
      who.reduce((_, name) => table.does(name, 'ready', { handNumber: state.next.number }), table),
    moves: (name, move, amount = undefined) =>
      table.does(name, 'move', { turn: state.hand.turn.id, move, amount }),
    waits: (seconds = 15) => ((context.now += seconds * 1000), run({ type: 'tick' })),
    hostGoes: () => run({ type: 'hostPresence', playerId: names[0], online: false }),
    has: (name, balance) => ((chips[name] = balance), table),
    seenBy(name, rest = {}) {
      const hands = finished.map((past) => viewTable(past, name).hand);
      return {
        view: viewTable(state, name),
        viewer: name && { id: name, chips: stackOf(state, name) ?? chips[name] ?? 100 },
        asker: {
          playerId: name ?? '',
          removed: state.barred.includes(name),
          now: context.now,
          balanceOf: (id) => chips[id] ?? 100,
        },
        contest: null,
        connection: 'online',
        isShowingCards: false,
        lastHand: hands.at(-1) ?? null,
        lastPlayed:
          hands.findLast(({ players }) => players.some(({ playerId }) => playerId === name)) ?? null,
        wish: 'play',
        lostSeat: null,
        amount: null,
        doubted: null,
        plan: null,
        waitsForBlind: false,
        refill: { to: 100, state: 'open' },
        startsInSeconds: state.next?.startsAt ? (state.next.startsAt - context.now) / 1000 : null,
        hostAwayInSeconds: state.hostAwayAt ? Math.max(0, state.hostAwayAt - context.now) / 1000 : null,
        ...rest,
      };
    },
  };
  for (const name of names) table.does(name, 'sit');
  return table;
}

const staking = () => tableOf('pontoon').ready('ann', 'bob');
const staked = (amount = 5) => staking().moves('ann', 'stake', 5).moves('bob', 'stake', amount);
const played = (amount = 5) => staked(amount).moves('ann', 'stand').moves('bob', 'stand');
/** Bob misses his stake in two hands running, and the second is still in play. */
const missedTwice = () =>
  staking()
    .moves('ann', 'stake', 5)
    .waits()
    .moves('ann', 'stand')
    .ready('ann', 'bob')
    .moves('ann', 'stake', 5)
    .waits();
const secondRound = (chips) =>
  tableOf('highlow', chips).ready('ann', 'bob').moves('ann', 'call', 10).moves('bob', 'call', 30);
const stakedElsewhere = () =>
  tableOf('highlow', { ann: 100 }, {}, 'KH 2H QH 3S').ready('ann').has('ann', 0).waits(1);

const friends = (chips = { ann: 100, bob: 100, cy: 100 }) =>
  tableOf('highlow', chips, { dealer: 'players', waitForHost: true }, '2H 3H KS 2D 3D KH');
const annDeals = () => friends({ ann: 100, bob: 100 }).does('ann', 'start');
const pausedByAnn = () => tableOf('pontoon').does('ann', 'configure', { paused: true });

/** Ann has the button and is first to act, with ace and king against bob's ace and queen and cy's pair of twos. */
const blindsIn = (chips = { ann: 100, bob: 100, cy: 100 }) =>
  tableOf('holdem', chips, {}, 'AH 2H AS QD 2C KS AD 9C 7H 4S 3D').ready(...Object.keys(chips));
const limped = () => blindsIn().moves('ann', 'call').moves('bob', 'call');
const bobIsBust = () => blindsIn().moves('ann', 'raise', 100).moves('bob', 'call').moves('cy', 'fold');
const diIsLate = () => blindsIn().has('di', 100).does('di', 'sit');

/** The dock as one line: headline, detail, the result's own line, and the buttons. A button that is not lit is in brackets. */
function read({ headline, detail, result, other, between = [], main = '' }) {
  const buttons = [other, ...between, main]
    .filter((slot) => slot !== undefined)
    .map((slot) => slot.label ?? `(${slot})`)
    .join(', ');
  return [headline, detail, result && !result.leads && result.headline, buttons].filter(Boolean).join(' | ');
}

// prettier-ignore
const CASES = [
  ['a visitor', () => tableOf('pontoon').seenBy(null), 'You are watching | There is a seat for you. | Deal me in'],
  ['a visitor during a hand', () => staked().seenBy('cy'), 'You are watching | Sit down now to play the next hand. | Deal me in'],
  ['a visitor at a full table', () => tableOf('pontoon', undefined, { seats: 2 }).seenBy('cy'), 'You are watching | Every seat is taken. | (The table is full)'],
  ['a visitor after a hand', () => played().seenBy('cy'), 'You are watching | There is a seat for you. | Dealer has 19 | Deal me in'],
  ['an idle seat that was freed', () => tableOf('pontoon').seenBy('cy', { lostSeat: 'idle' }), 'You are watching | Your seat stood idle, and was freed. | Deal me in'],
  ['a seat that went unseen', () => tableOf('pontoon').seenBy('cy', { lostSeat: 'unseen' }), 'You are watching | Your seat was freed while you were away. | Deal me in'],
  ['removed after a hand', () => played().does('ann', 'remove', { playerId: 'bob' }).seenBy('bob', { lostSeat: 'removed' }), 'You are watching | The host has removed you from this table. | You lose 5 | (Removed)'],
  ['removed during a hand', () => staked().does('ann', 'remove', { playerId: 'bob' }).seenBy('bob'), 'The host has removed you | You leave when this hand ends. | ()'],
  ['leaving during a hand', () => staked().does('bob', 'leave').seenBy('bob'), 'You are leaving | Your seat is freed when this hand ends. | Stay'],

  ['just seated', () => tableOf('pontoon').seenBy('ann', { wish: null }), 'You have a seat | Invite friends, or start when you like. | Leave, Deal me in'],
  ['seated while others start', () => tableOf('pontoon').ready('bob').seenBy('ann', { wish: null }), 'You have a seat | A hand starts in 10 s, with or without you. | Leave, Deal me in'],
  ['ready', () => tableOf('pontoon').ready('ann').seenBy('ann'), 'You are ready | Waiting for bob. | Sit out, (Deal in 10 s)'],
  ['late for a hand', () => tableOf('pontoon').ready('ann').waits().seenBy('bob'), 'Waiting for ann | You are dealt into the next hand. | Sit out, ()'],
  ['waiting for a right-to-left name', () => tableOf('pontoon', { ann: 100, דנה2: 100 }).ready('ann').seenBy('ann'), 'You are ready | Waiting for \u2068דנה2\u2069. | Sit out, (Deal in 10 s)'],

  ['asked for a stake', () => staking().seenBy('ann'), 'Your turn | Choose your stake for this hand. | Pass, Stake 1'],
  ['a picked amount past the limit', () => staking().seenBy('ann', { amount: 5000 }), 'Your turn | Choose your stake for this hand. | Pass, Stake 100'],
  ['a typed amount', () => staking().seenBy('ann', { amount: '١٥' }), 'Your turn | Choose your stake for this hand. | Pass, Stake 15'],
  ...['1.5', '', '0', '101', 'ten'].map((amount) => [`"${amount}" typed`, () => staking().seenBy('ann', { amount }), 'Your turn | Type a whole number from 1 to 100. | Pass, (Choose an amount)']),
  ['asked to hit, after a slip in typing', () => staked().seenBy('ann', { amount: '1.5' }), 'Your turn | You have 20. The dealer shows 9. | Stand, Hit'],
  ['waiting in a hand', () => staked().seenBy('bob'), 'Waiting for ann | You staked 5. | Stand, ()'],
  ['all in', () => secondRound({ ann: 15, bob: 100 }).moves('ann', 'follow').seenBy('ann'), 'Waiting for bob | You are all in, and play for 45. | ()'],
  ['sitting out from the next hand', () => staked().does('bob', 'sitOut').seenBy('bob', { wish: 'sitOut' }), 'Waiting for ann | You sit out from the next hand. | Keep playing'],
  ['having taken that back', () => staked().does('bob', 'sitOut').seenBy('bob'), 'Waiting for ann | You staked 5. | Stand, ()'],

  ['the last cards being shown', () => played().seenBy('ann', { isShowingCards: true }), 'Dealing | ()'],
  ['a win', () => played().seenBy('ann'), "You win 5 | 20 beats the dealer’s 19 | Sit out, Next hand"],
  ['ready after a win', () => played().ready('ann').seenBy('ann'), 'You are ready | Waiting for bob. | You win 5 | Sit out, (Deal in 10 s)'],
  ['paused after a hand', () => played().does('ann', 'configure', { paused: true }).seenBy('bob'), 'The table is paused | The host will resume it. | You lose 5 | Leave, (Paused)'],
  ['paused, for the host', () => played().does('ann', 'configure', { paused: true }).seenBy('ann'), 'The table is paused | Resume when you are ready. | You win 5 | Leave, Resume'],
  ['sitting out after a hand', () => played().does('bob', 'sitOut').seenBy('bob', { wish: 'sitOut' }), 'You are sitting out | Your seat is kept for a while. | You lose 5 | Leave, Deal me in'],
  ['a missed result, during the next hand', () => played().ready('ann').waits().seenBy('bob'), 'Waiting for ann | You are dealt into the next hand. | You lose 5 | Sit out, ()'],
  ['short of chips', () => played(100).seenBy('bob'), 'You are short of chips | Being dealt in takes 1. | You lose 100 | Leave, Refill to 100'],
  ['too soon for a refill', () => played(100).seenBy('bob', { refill: { to: 100, state: 'waiting', seconds: 245 } }), 'You are short of chips | Being dealt in takes 1. | You lose 100 | Leave, (Refill in 4:05)'],
  ['no refill that would help', () => played(100).seenBy('bob', { refill: { to: 0, state: 'open' } }), 'You are short of chips | Being dealt in takes 1. | You lose 100 | Leave, (Too few chips)'],
  ['chips staked at another table', () => stakedElsewhere().seenBy('ann'), 'You are short of chips | Being dealt in takes 1. | You had no stake | Leave, Refill to 100'],

  ['out of time for a stake', () => staking().moves('ann', 'stake', 5).waits().seenBy('bob'), 'Waiting for ann | You passed, out of time. | ()'],
  ['the end of that hand', () => staking().moves('ann', 'stake', 5).waits().moves('ann', 'stand').seenBy('bob'), 'You ran out of time | The hand went on without you | Sit out, Next hand'],
  ['out of time for a bet', () => secondRound().waits().moves('bob', 'quit').seenBy('ann'), 'You lose 10 | Out of time. Quit in round 2 | Sit out, Next hand'],
  ['out of time twice', () => missedTwice().seenBy('bob', { wish: null }), 'Waiting for ann | Out of time twice: you sit out from the next hand. | You ran out of time | Keep playing'],
  ['sat out by the table', () => missedTwice().moves('ann', 'stand').seenBy('bob', { wish: null }), 'You are sitting out | You ran out of time twice in a row. | You ran out of time | Leave, Deal me in'],

  ['a host alone', () => friends({ ann: 100 }).seenBy('ann'), 'A hand takes two players | Invite a friend, or add a bot. | Leave, Invite'],
  ['a host among friends', () => friends().seenBy('ann', { wish: null }), 'Start when all are here | bob and cy are here. | Invite, Start'],
  ['a friend before the start', () => friends().ready('bob').seenBy('bob'), 'Waiting for the host to start | ann and cy are here. | Leave, (Not started)'],
  ['a visitor before the start', () => friends().seenBy('di'), 'The game has not started | Sit down, and the host will deal everyone in. | Take a seat'],
  ['a friend whose host went offline', () => friends().hostGoes().waits(75).seenBy('bob'), 'Waiting for the host to start | The host is offline. You can start in 0:45. | Leave, (Not started)'],
  ['a host who is short of chips', () => friends().has('ann', 0).seenBy('ann'), 'You are short of chips | Being dealt in takes 1. | Start, Refill to 100'],
  ['a friend whose host is away', () => friends().hostGoes().waits(120).seenBy('bob'), 'The host is away | Anyone seated can start now. | Leave, Start'],
  ['a pause whose host is away', () => pausedByAnn().hostGoes().waits(120).seenBy('bob'), 'The host is away | Anyone seated can resume now. | Leave, Resume'],
  ['the last player where the players deal', () => annDeals().moves('bob', 'call', 1).moves('ann', 'call', 1).moves('bob', 'quit').does('ann', 'leave').seenBy('bob'), 'A hand takes two players | Invite a friend, or add a bot. | You lose 1 | Leave, Invite'],
  ['a dealer who waits', () => annDeals().seenBy('ann'), 'Waiting for bob | You are dealing: you match every bet. | ()'],
  ['a dealer with the call', () => annDeals().moves('bob', 'call', 1).seenBy('ann'), 'Your turn | Name this round’s bet. The dealer can’t quit. | Bet 1'],
  ['a visitor below the minimum', () => tableOf('pontoon', { ann: 500 }, { minBet: 200 }).seenBy('cy'), 'You are watching | Being dealt in takes 200. | (Too few chips)'],
  ['a visitor whom a refill would help', () => tableOf('pontoon').has('cy', 0).seenBy('cy'), 'You are watching | Being dealt in takes 1. | Refill to 100'],

  ['a visitor at a paused table', () => pausedByAnn().seenBy('cy'), 'The table is paused | Sit down, and play when it resumes. | Take a seat'],
  ['ready, while another is broke', () => tableOf('pontoon', { ann: 100, bob: 100, cy: 0 }).ready('ann').seenBy('ann'), 'You are ready | Waiting for bob. | Sit out, (Deal in 10 s)'],
  ['waiting for long names', () => tableOf('pontoon', { ann: 100, 'Bartholomew Featherstone': 100, 'Maximiliana von Müller': 100 }).ready('ann').seenBy('ann'), 'You are ready | Waiting for 2 players. | Sit out, (Deal in 10 s)'],
  ['a refill that the room would refuse', () => played(100).seenBy('bob', { refill: { to: 100, state: 'refused', reason: 'You have chips in a hand.' } }), 'You are short of chips | You have chips in a hand. | You lose 100 | Leave, (No refill yet)'],
  ['a dealer who is leaving', () => annDeals().does('ann', 'leave').seenBy('ann'), 'You are leaving | As the dealer, you match every bet until this hand ends. | Stay'],
  ['removed while leaving', () => staked().does('bob', 'leave').does('ann', 'remove', { playerId: 'bob' }).seenBy('bob'), 'The host has removed you | You leave when this hand ends. | ()'],

  ['facing the big blind', () => blindsIn().seenBy('ann'), 'Your turn | 2 to call. The pot is 3. | Fold, Call 2, Raise to 4'],
  ['raising everything', () => blindsIn().seenBy('ann', { amount: 100 }), 'Your turn | 2 to call. The pot is 3. | Fold, Call 2, All in 100'],
  ['first to bet on the flop', () => limped().moves('cy', 'check').seenBy('bob'), 'Your turn | Checking is free. The pot is 6. | Fold, Check, Bet 2'],
  ['a fold when checking is free', () => limped().seenBy('cy', { doubted: 'fold' }), 'Fold for nothing? | Checking is free, and keeps you in the hand. | Yes, fold, Check, Raise to 4'],
  ['a call that takes everything', () => blindsIn().moves('ann', 'raise', 100).seenBy('bob'), 'Your turn | Calling takes your last 99. The pot is 103. | Fold, Call 99, (No raise)'],
  ['owing, before the turn', () => blindsIn().seenBy('bob'), 'Waiting for ann | You can choose now, before your turn. | Fold, Call 1, ()'],
  ['owing nothing, before the turn', () => blindsIn().seenBy('cy'), 'Waiting for ann | You can choose now, before your turn. | Check or fold, Check, ()'],
  ['having folded', () => blindsIn().moves('ann', 'fold').seenBy('ann'), 'Waiting for bob | You have folded. | ()'],
  ['a fold that cost nothing', () => blindsIn().moves('ann', 'fold').moves('bob', 'fold').seenBy('ann'), 'cy wins | Everyone else folded | Sit out, Show cards, Next hand'],
  ['a win at a showdown', () => bobIsBust().seenBy('ann'), 'You win 102 | Pair of aces: the best hand | Sit out, Next hand'],
  ['an empty stack', () => bobIsBust().has('bob', 50).seenBy('bob'), 'You are out of chips | Buy in again to keep playing. | You lose 100 | Leave, Buy in again'],
  ['an empty stack and no balance', () => bobIsBust().has('bob', 0).seenBy('bob'), 'You are short of chips | Being dealt in takes 40. | You lose 100 | Leave, Refill to 100'],
  ['a newcomer who posts', () => diIsLate().seenBy('di'), 'You play the next hand | You post the big blind of 2 to come in. | Sit out, Wait for the blind, ()'],
  ['a newcomer who waits', () => diIsLate().seenBy('di', { waitsForBlind: true }), 'Waiting for the big blind | You are dealt in when it reaches you. | Sit out, Post 2 and play'],

  ['offline on a turn', () => staked().seenBy('ann', { connection: 'offline' }), 'Your turn | No connection. Your move is sent when it returns. | Stand, Hit'],
  ['offline while ready', () => tableOf('pontoon').ready('ann').seenBy('ann', { connection: 'offline' }), 'You are ready | No connection. The table may have moved on. | Sit out, (Ready)'],
  ['the room unable to save', () => staked().seenBy('ann', { connection: 'unavailable' }), 'Your turn | The room has stopped, and so has the clock. | Stand, Hit'],
];

test.each(CASES)('the dock for %s', (_, situation, expected) => {
  expect(read(promptFor(situation()))).toBe(expected);
});

test('a hand in which nothing was bet has no winner', () => {
  const { lastHand } = stakedElsewhere().seenBy('ann');
  expect(endingOf('highlow', lastHand, 'ann')).toEqual({
    headline: 'Nobody wins',
    detail: 'No bet was matched',
  });
});

test('side pots show while the hand is in play, and a bet that is going round makes none', () => {
  const table = secondRound({ ann: 15, bob: 100 });
  expect(openPotsOf(table.seenBy('ann').view.hand)).toEqual([{ title: 'Main pot', chips: 90 }]);
  expect(openPotsOf(table.moves('ann', 'follow').seenBy('ann').view.hand).map(({ title }) => title)).toEqual([
    'Main pot',
    'Side pot',
  ]);
  expect(openPotsOf(table.seenBy('ann').view.hand)[0].chips).toBe(45);
});

test('a showdown between hands of one name says which card decided it', () => {
  expect(endingOf('holdem', bobIsBust().seenBy('cy').lastHand, 'cy')).toEqual({
    headline: 'ann wins',
    detail: 'Pair of aces; the king decides',
  });
});

test('a raise of the pot counts the call, and pot odds only the chips that the caller can win', () => {
  const sizesOf = (situation) => promptFor(situation).amount.sizes.map(({ amount }) => amount);
  expect(sizesOf(blindsIn().seenBy('ann'))).toEqual([4, 5, 7, 100]);
  expect(sizesOf(blindsIn().moves('ann', 'raise', 10).seenBy('bob'))).toEqual([18, 21, 32, 100]);
  const { hand } = blindsIn({ ann: 200, bob: 50, cy: 100 }).moves('ann', 'raise', 200).seenBy('bob').view;
  expect(potOdds(hand, 0, 49)).toBe(49 / 102);
});

import { startProxy } from '../support/proxy.js';
import { startRoom } from '../support/room.js';
import { playing, REFERENCE_ANSWERS, REFERENCE_DECK } from './support.js';

let room;
let players = 0;
beforeAll(async () => (room = await startRoom()));
afterAll(() => room.stop());

const newPlayer = async (chips = 100) => (await room.addPlayer(`player${++players}`, { chips })).login;
const after = (lines, first) => lines.slice(lines.indexOf(first));
const tableIdIn = (run) => /\/t\/(\w+)/.exec(run.text)[1];

/** Pipes in a whole script, and gives the lines that came out with the player's login as `Me`. */
async function script(game, deck, answers, chips = 100) {
  const login = await newPlayer(chips);
  if (deck) room.stackDeck(deck);
  const run = playing(room.url, game, login, { answers });
  run.end();
  expect(await run.exit).toBe(0);
  return run.lines
    .filter((line) => !line.startsWith('WARNING!'))
    .map((line) => line.replace(new RegExp(`^${login}\\b`), 'Me'));
}

describe('HighLow Sum', () => {
  test('a player who quits sees no showdown', async () => {
    const lines = await script('highlow', REFERENCE_DECK, ['10', 'n', 'n']);
    expect(after(lines, 'Do you want to follow? [Y/N]:')).toEqual([
      'Do you want to follow? [Y/N]:',
      'Dealer Wins',
      'Me, You have 90 chips',
      'Dealer shuffles used cards back into the deck.',
      'Next Game? (Y/N)>',
    ]);
  });

  test('equal sums are a draw', async () => {
    const lines = await script('highlow', '2H 2D 3H 3D 4H 4D 5H 5D 6H 6D', [
      '1',
      'c',
      '2',
      'c',
      '3',
      'c',
      '4',
      'n',
    ]);
    expect(after(lines, 'Draw').slice(0, 2)).toEqual(['Draw', 'Me, You have 100 chips']);
  });

  test('a player who is all in is asked nothing more', async () => {
    const lines = await script('highlow', 'KH 2S 3H 9C 4H 5S 6H 7S 8H 9S', ['n'], 9);
    expect(after(lines, 'Dealer call, state bet: 9').slice(1, 5)).toEqual([
      'Me, You are left with 0 chips',
      'Me is all in',
      'Bet on table: 18',
      'Dealer dealing cards - ROUND 2',
    ]);
    expect(lines.filter((line) => line.startsWith('Bet on table'))).toHaveLength(1);
    expect(lines).toContain('Me, You have 18 chips');
  });

  test('an answer that makes no sense gets one line and the same prompt', async () => {
    const bets = ['', 'ten', '0', '-1', '1.5', '1e1', '0x10', '51'];
    const lines = await script(
      'highlow',
      REFERENCE_DECK,
      [...bets, ' 10 ', 'constructor', ' YeS ', 'y', 'QUIT', 'no'],
      50,
    );
    expect(after(lines, 'Player call, state bet:').slice(0, 2 * bets.length + 2)).toEqual([
      ...bets.flatMap(() => ['Player call, state bet:', 'The bet must be a whole number from 1 to 50.']),
      'Player call, state bet:',
      'Me, You are left with 40 chips',
    ]);
    expect(lines.join('\n')).toContain(
      '[Y/N]:\nPlease answer Y for yes or N for no.\nDo you want to follow? [Y/N]:\nMe,',
    );
    expect(lines.join('\n')).toContain(
      '[Q]uit?:\nPlease answer C for call or Q for quit.\nDo you want to [C]all or [Q]uit?:\nDealer Wins',
    );
  });

  test('input that ends in a hand quits it', async () => {
    const lines = await script('highlow', REFERENCE_DECK, ['10']);
    expect(after(lines, 'Me quits (has left)').slice(1, 3)).toEqual(['Dealer Wins', 'Me, You have 90 chips']);
  });
});

describe('Pontoon', () => {
  test('a whole game: rules, invitation, bet, hit and stand', async () => {
    const lines = await script('pontoon', 'AH 9C 2S 8D 7C', ['Y', '10', 'hit', 'sit', 'N']);
    expect(lines.slice(0, 6)).toEqual([
      'PONTOON GAME LOGIN',
      'Enter Login name>',
      'Enter Password>',
      'PONTOON GAME',
      'Me, You have 100 chips',
      'The rules of Pontoon:',
    ]);
    const dealer = ['Dealer', '<HIDDEN CARD> <Diamond 8 (8)>', 'Partial Value: 8'];
    const twenty = ['Me', '<Heart Ace (11)> <Spade 2 (2)> <Club 7 (7)>', 'Value: 20'];
    expect(after(lines, 'Would you like to play? (Y/N)>').slice(2)).toEqual([
      ...[
        'Game starts - Dealer shuffles deck.',
        'State bet:',
        'Me, You are left with 90 chips',
        'Dealer dealing cards',
      ],
      ...[...dealer, 'Me', '<Heart Ace (11)> <Spade 2 (2)>', 'Value: 13', '[H]it or [S]tand?:'],
      ...[...dealer, ...twenty, '[H]it or [S]tand?:'],
      ...[
        'Game End - Dealer reveals hidden cards',
        'Dealer',
        '<Club 9 (9)> <Diamond 8 (8)>',
        'Value: 17',
        ...twenty,
      ],
      ...['Me Wins', 'Me, You have 110 chips', 'Next Game? (Y/N)>'],
    ]);
  });

  test.each([
    ['a draw', 'TH 9C 8S 9D', ['s'], ['Draw', 'Me, You have 100 chips']],
    ['bust on the deal', 'AH 5C AS 6D', [], ['Me is bust', 'Dealer Wins', 'Me, You have 90 chips']],
    ['a bust dealer', 'TH TC 2S 5D 9H', ['stand'], ['Dealer is bust', 'Value: 24', 'Me Wins']],
    [
      'five cards',
      '2H AC 2S KD 3H 3S 4D',
      ['h', 'h', 'h'],
      ['Me has five cards without going bust', 'Me Wins'],
    ],
  ])('%s', async (_, deck, moves, expected) => {
    const lines = await script('pontoon', deck, ['y', '10', ...moves, 'n']);
    expect(lines).toEqual(expect.arrayContaining(expected));
    expect(lines.at(-1)).toBe('Next Game? (Y/N)>');
  });

  test('declining the invitation opens no table', async () => {
    expect((await script('pontoon', null, ['no'])).at(-1)).toBe('Would you like to play? (Y/N)>');
  });

  test('an honest deal is verified, a stopped one too', async () => {
    const lines = await script('pontoon', null, ['y']);
    expect(lines).toContain('The hand was stopped: nobody placed a bet.');
    expect(lines.at(-1)).toMatch(/^Deal verified: hand 1 \(\w+\)\.$/);
  });
});

describe('logging in', () => {
  test('a wrong password is asked for again, and an empty one goes back to the name', async () => {
    const login = await newPlayer();
    const run = playing(room.url, 'pontoon');
    run.press(['', 'x'.repeat(65), 'pw', 'nobody', 'pw', '', ` ${login} `, `pw-${login}`, 'n'].join('\r\n'));
    run.end();
    expect(await run.exit).toBe(0);
    expect(run.lines.slice(1, 13)).toEqual([
      ...['Enter Login name>', 'Please enter the login name of your account.'],
      ...['Enter Login name>', 'Enter Password>', 'The login must be at most 64 characters.'],
      ...[
        'Enter Login name>',
        'Enter Password>',
        expect.stringMatching(/^That login or password is wrong\./),
      ],
      ...['Enter Password>', 'Enter Login name>', 'Enter Password>', 'PONTOON GAME'],
    ]);
  });

  test('a long lock-out says how long, and leaves the way open to another login', async () => {
    const run = playing(room.url, 'highlow');
    run.type('guessed', ...Array(11).fill('wrong'));
    await run.sees('Too many wrong passwords. Try again in 5 minutes.');
    await run.answers('Enter Password> ', '');
    await run.sees('Enter Login name>');
  });

  test('being signed out elsewhere ends the command, though a prompt waits', async () => {
    const login = await newPlayer();
    const run = playing(room.url, 'pontoon', login);
    await run.sees('Would you like to play?');
    await (await room.connect(login)).request('DELETE /api/sessions', {});
    expect(await run.exit).toMatch(/logged out/);
  });
});

describe('refills', () => {
  test('one is offered when it is open, and the wait is told when it is not', async () => {
    room.stackDeck('AH 5C AS 6D');
    const lines = await script('pontoon', null, ['y', 'y', '100', 'y'], 0);
    expect(after(lines, 'Refill? (Y/N)>')[1]).toBe('Me, You have 100 chips');
    expect(lines.slice(-3)).toEqual([
      'Next Game? (Y/N)>',
      'You have too few chips for this table, whose minimum is 1.',
      'Your next refill is open in 5 min.',
    ]);
  });

  test('declining one leaves', async () => {
    expect((await script('highlow', null, ['n'], 0)).at(-1)).toBe('Refill? (Y/N)>');
  });
});

describe('a table of one’s own', () => {
  test('nobody can sit down, and nothing is dealt, while Next Game? waits', async () => {
    room.stackDeck(REFERENCE_DECK);
    const run = playing(room.url, 'highlow', await newPlayer(), { answers: ['10', 'n'] });
    await run.sees('WARNING! THE DEAL FAILED ITS CHECK: hand 1');
    await run.sees('Next Game?');
    const stranger = await room.connect(await newPlayer());
    await expect(stranger.sit(tableIdIn(run))).rejects.toMatchObject({ code: 'table_full' });
    const table = await stranger.watch(tableIdIn(run));
    expect(table.view).toMatchObject({ seats: [{ ready: false }], next: { number: 2, startsAt: null } });
    run.type('y');
    await table.until(({ hand }) => hand.number === 2);
  });

  test('if the seat went to someone else meanwhile, the next game is at a new table', async () => {
    const login = await newPlayer();
    room.stackDeck(REFERENCE_DECK);
    const run = playing(room.url, 'highlow', login, { answers: ['10', 'n'] });
    await run.sees('Next Game?');
    const table = await (await room.connect(login)).watch(tableIdIn(run));
    await table.leave();
    await (await room.connect(await newPlayer())).sit(table.id);
    await run.sees('sits down.');
    run.type('y');
    await run.sees('Others can watch at');
    await run.sees('Game starts');
  });
});

describe('when the server goes', () => {
  test('a restart in the middle of a hand loses nothing, not even an answer given meanwhile', async () => {
    const login = await newPlayer();
    room.stackDeck(REFERENCE_DECK);
    const run = playing(room.url, 'highlow', login, { answers: ['10'] });
    await run.sees('Do you want to follow?');
    await room.restart(async () => {
      await run.sees('The server is not answering.');
      run.type(...REFERENCE_ANSWERS.slice(1), 'n');
    });
    await run.sees('The server is back.');
    await run.sees(`${login} Wins\n${login}, You have 140 chips`);
    expect(await run.exit).toBe(0);
  });

  test('a result that was missed is told on coming back', async () => {
    const proxy = await startProxy(room.url);
    const login = await newPlayer();
    room.stackDeck(REFERENCE_DECK);
    const run = playing(proxy.url, 'highlow', login, { answers: REFERENCE_ANSWERS });
    await proxy.lose('toClient', /"ended"/);
    proxy.cut();
    await run.sees('Game End');
    await run.answers('Next Game?', 'n');
    expect(await run.exit).toBe(0);
    expect(run.lines.filter((line) => /Wins|140/.test(line) && !/^(WARNING|Others)/.test(line))).toEqual([
      `${login} Wins`,
      `${login}, You have 140 chips`,
    ]);
    await proxy.stop();
  });

  test('one that stays away is given up on', async () => {
    const proxy = await startProxy(room.url);
    const run = playing(proxy.url, 'pontoon', await newPlayer(), { answers: ['y'], patienceMs: 200 });
    await run.sees('State bet:');
    await proxy.stop();
    expect(await run.exit).toBe(`The server at ${proxy.url} has not come back.`);
  });
});

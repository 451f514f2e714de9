import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { createProgram } from '../../packages/cli/src/program.js';
import { parseTable, parseUrl } from '../../packages/cli/src/terminal/address.js';
import { startProxy } from '../support/proxy.js';
import { startRoom } from '../support/room.js';
import { baize, baizeOnTerminal, playing, REFERENCE_ANSWERS, REFERENCE_DECK } from './support.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const ESCAPE = '\x1b';
const COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');
const ANSWER = /^(Enter Login name>|Player call, state bet:|Do you want .*:|Next Game\? \(Y\/N\)>) \w+$/;
/** The lines that the client adds to the game's own. A stacked deck rightly fails the check. */
const ADDED = /^(Others can watch at|WARNING! THE DEAL FAILED ITS CHECK)/;

/** The transcript in the manual, so that the manual cannot drift from the command. */
const reference = /```text\n(HIGHLOW SUM GAME LOGIN\n[^`]*)```/
  .exec(read('../../docs/terminal.md'))[1]
  .trim()
  .split('\n');

let room;
beforeAll(async () => (room = await startRoom()));
afterAll(() => room.stop());

const seatedAt = async (login) =>
  (await (await room.connect(login)).request('GET /api/me/tables', {})).tables;

describe('on pipes', () => {
  test('the reference game comes out line for line, uncoloured', async () => {
    await room.addPlayer('IcePeak');
    room.stackDeck(REFERENCE_DECK);
    const run = baize(['play', 'highlow', '--url', room.url], { FORCE_COLOR: '1' });
    run.type('IcePeak', 'pw-IcePeak', ...REFERENCE_ANSWERS, 'N');
    run.end();

    expect(await run.exit).toEqual({ code: 0, errors: '' });
    expect(reference).toHaveLength(60);
    expect(run.lines.filter((line) => !ADDED.test(line))).toEqual(
      reference.map((line) => line.replace(ANSWER, '$1')),
    );
    expect(run.lines.filter((line) => ADDED.test(line))).toHaveLength(2);
    expect(await room.chipsOf('IcePeak')).toBe(140);
    expect(await seatedAt('IcePeak')).toEqual([]);
  });

  test('SIGTERM leaves the table and exits 143', async () => {
    await room.addPlayer('termed');
    const run = baize(['play', 'pontoon', '--url', room.url]);
    run.type('termed', 'pw-termed', 'y');
    await run.sees('State bet: ');
    run.child.kill('SIGTERM');
    expect(await run.exit).toEqual({ code: 143, errors: '' });
    expect(await seatedAt('termed')).toEqual([]);
  });

  test('watch takes a private table’s link, and needs no input', async () => {
    await room.addPlayer('host');
    const table = await (await room.connect('host')).createTable({ game: 'pontoon', private: true });
    await table.sit();
    const run = baize(['watch', `${room.url}/t/${table.id}#${table.state.invite}`]);
    run.end();
    await run.sees('At the table: host.');
    await table.playHand(({ choices }) =>
      choices[0].min ? { move: 'stake', amount: 7 } : { move: 'stand' },
    );
    await run.sees('host bets 7');
    await run.sees('Deal verified: hand 1');
    run.child.kill('SIGINT');
    expect(await run.exit).toEqual({ code: 130, errors: '' });
  });

  test('a server that cannot be reached gets one line, before any prompt, and exit code 1', async () => {
    const proxy = await startProxy(room.url);
    await proxy.stop();
    const runs = [
      baize(['play', 'highlow', '--url', proxy.url]),
      baize(['watch', 'abc', '--url', proxy.url]),
    ];
    for (const run of runs) {
      expect(await run.exit).toEqual({
        code: 1,
        errors: `baize: No Baize server answers at ${proxy.url}.\n`,
      });
      expect(run.text).toBe('');
    }
  });

  test.each([200, 404])(
    'some other server, answering %d, is not asked to take a password',
    async (status) => {
      const other = createServer((_, response) => response.writeHead(status).end('{}')).listen(
        0,
        '127.0.0.1',
      );
      await once(other, 'listening');
      const url = `http://127.0.0.1:${other.address().port}`;
      const run = playing(url, 'highlow', 'anyone');
      expect(await run.exit).toBe(`No Baize server answers at ${url}.`);
      expect(run.text).toBe('');
      other.close().closeAllConnections();
    },
  );
});

describe('on a terminal', () => {
  test('the reference game is echoed and coloured, and the password is not shown', async () => {
    await room.addPlayer('Typist');
    room.stackDeck(REFERENCE_DECK);
    const run = await baizeOnTerminal(['play', 'highlow', '--url', room.url]);
    await run.answers('Enter Login name> ', 'Typist');
    await run.answers('Enter Password> ', 'pw-Typist');
    for (const line of reference.slice(3).filter((each) => ANSWER.test(each))) {
      const [prompt, answer] = line.split(/(?<= )(?=\w+$)/);
      await run.answers(prompt, answer);
    }

    expect((await run.exit).code).toBe(0);
    expect(run.text).not.toContain('pw-Typist');
    expect(run.text).toContain(`${ESCAPE}[31m<Diamond Ace (+1)>`);
    const plain = run.lines.map((line) => line.replace(COLOUR, '')).filter((line) => !ADDED.test(line));
    expect(plain).toEqual(reference.map((line) => line.replace('IcePeak', 'Typist')));
  });

  test('NO_COLOR is honoured, a pasted password stays hidden, and Ctrl-C leaves the table', async () => {
    await room.addPlayer('Paster');
    room.stackDeck(REFERENCE_DECK);
    const run = await baizeOnTerminal(['play', 'highlow', '--url', room.url], { NO_COLOR: '1' });
    await run.sees('Enter Login name> ');
    run.type('Paster', 'pw-Paster');
    await run.sees('Player call, state bet: ');
    run.press('\x03');

    expect((await run.exit).code).toBe(130);
    expect(run.text).toContain('<Diamond Ace (+1)>');
    expect(run.text).not.toContain(ESCAPE);
    expect(run.text).not.toContain('pw-Paster');
    expect(await seatedAt('Paster')).toEqual([]);
  });
});

describe('the command line', () => {
  const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];

  test('every command has help that describes it and each of its flags', () => {
    const commands = withDescendants(createProgram());
    expect(commands.map((command) => command.name())).toEqual(
      expect.arrayContaining(['serve', 'play', 'watch']),
    );
    for (const command of commands) {
      const undescribed = command.options.filter(({ description }) => !description).map(({ flags }) => flags);
      expect([command.name(), command.description() !== '', undescribed]).toEqual([command.name(), true, []]);
      expect(command.helpInformation()).toMatch(new RegExp(`^Usage: (baize.* )?${command.name()}`));
    }
  });

  test('--version and --help exit 0, and a wrong command line exits 2 and names the fault', async () => {
    const [version, help, wrong] = [['--version'], ['play', '--help'], ['play', 'poker']].map((args) =>
      baize(args),
    );
    expect(await version.exit).toEqual({ code: 0, errors: '' });
    expect(version.text).toBe(`${JSON.parse(read('../../package.json')).version}\n`);
    expect(await help.exit).toEqual({ code: 0, errors: '' });
    expect(help.text).toContain('--table <table>');
    expect(await wrong.exit).toEqual({ code: 2, errors: expect.stringMatching(/'poker'.*highlow, pontoon/) });
  });

  test.each([
    ['abc123', { id: 'abc123' }],
    ['abc123#se-cret', { id: 'abc123', invite: 'se-cret' }],
    ['https://cards.example/t/abc123', { url: 'https://cards.example', id: 'abc123' }],
    [' http://[::1]:3000/t/abc123/?from=chat#s3 ', { url: 'http://[::1]:3000', id: 'abc123', invite: 's3' }],
    ['localhost:3000/t/abc123#', { url: 'http://localhost:3000', id: 'abc123' }],
  ])('%j names a table', (text, address) => expect(parseTable(text)).toEqual(address));

  test.each(['', 'http://host/', 'http://host/t/', 'a b', 'ftp://host/t/abc'])(
    '%j names no table',
    (text) => {
      expect(() => parseTable(text)).toThrow(/looks like http/);
    },
  );

  test.each(['', 'redis://host', 'http://', 'a b'])('%j is no address', (text) => {
    expect(() => parseUrl(text)).toThrow(/looks like http/);
  });
});

import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { checkPlayersFile, legacyHash, readPlayers } from '@baize/players-dat';
import iconv from 'iconv-lite';
import { ARGON, bytesOf, cellsOf, CLUB, clubText, hashOf, read, rowOf } from './samples.js';

const HEADER = 'Login Name|Password|Chips|Name|E mail|Birthdate\n';
const problem = (line, pattern) => ({ line, message: expect.stringMatching(pattern) });
const reversed = (cells) => `${cells.reverse().join('\t')}\n`;

describe('the same accounts as the clean file', () => {
  test.each(
    Object.entries({
      clean: clubText(),
      'UTF-8 with a mark': `\ufeff${clubText()}`,
      'UTF-16LE': iconv.encode(clubText('\t', '\r\n'), 'utf16le', { addBOM: true }),
      'UTF-16BE': iconv.encode(clubText(), 'utf16be', { addBOM: true }),
      'UTF-16LE with no mark': iconv.encode(clubText(), 'utf16le'),
      'UTF-16BE with no mark': iconv.encode(clubText(), 'utf16be'),
      'Windows-1252': iconv.encode(clubText(), 'windows1252'),
      'decomposed accents': clubText().normalize('NFD'),
      CR: clubText('|', '\r'),
      'mixed line ends and none at the end': clubText().replace('\n', '\r\n').trimEnd(),
      'blank lines': `\n${clubText('|', '\n \n')}|||||\n\x1a`,
      spaces: clubText(' | ', ' \n'),
      'no-break spaces': clubText().replaceAll(' ', '\u00a0'),
      'a closing bar': clubText('|', '|\n'),
      'a title': `Club players\nExported|2024-05-01\n\n${clubText()}`,
      'a title and a header': `Club|of|three\n${HEADER}${clubText()}`,
      'comments and totals': `# members\n${clubText()}Total||1510|||\n`,
      'a Markdown table': `|${HEADER}|---|---|\n${clubText().replace(/^(?=.)/gm, '| ')}`,
      'upper-case hashes': clubText().replace(/[0-9a-f]{64}/g, (hash) => hash.toUpperCase()),
      commas: `sep=,\n${clubText(',')}`,
      'quoted semicolons': clubText(';', '\r\n', (value) => `"${value}"`),
      'a quoted line break': clubText(',').replace('Ivo Reed', '"Ivo\r\nReed"'),
      'columns in another order': [HEADER.trim().split('|'), ...CLUB.map(cellsOf)].map(reversed).join(''),
    }),
  )('%s', async (_, content) => {
    const { players, problems, document } = await read(content);
    expect({ players, problems }).toEqual({ players: CLUB, problems: [] });
    expect(bytesOf(document)).toEqual(Buffer.from(content));
  });
});

test.each([
  ['| 2016-1-11 |10|', { chips: 10, lastLogin: '2016-01-11' }],
  ['|20160111|10', { chips: 10, lastLogin: '2016-01-11' }],
  ['|  |10|', { chips: 10, lastLogin: '' }],
  ['|20160111|10||', { chips: 20160111, name: '10', email: '', birthdate: '' }],
  ['|10', { chips: 10 }],
  ['|10|', { chips: 10 }],
])('the layout login|hash%s', async (rest, fields) => {
  const { players, problems } = await read(`Wren|${hashOf('Wren')}${rest}\n`);
  expect(problems).toEqual([]);
  expect(players).toEqual([{ login: 'Wren', hash: hashOf('Wren'), ...fields }]);
});

describe('chips', () => {
  test.each([
    '1500',
    '+1500',
    '1,500',
    '1 500',
    "1'500",
    '1500.0',
    '1500,00',
    '1.500,00',
    '1.5E+03',
    '1.500E+03',
    '1,500E+03',
    '１５００',
  ])('%s is 1500', async (cell) => expect((await read(rowOf('Wren', cell))).players[0].chips).toBe(1500));

  test.each([
    ['-5', /negative/],
    ['(5)', /negative/],
    ['10.5', /fraction/],
    ['10,5', /fraction/],
    ['1000000001', /too large/],
    ['1e400', /too large/],
    ['1.500', /could mean 1.5 or 1500/],
    ['0x10', /not a number/],
    ['1 0', /not a number/],
    ['', /missing/],
  ])('"%s" is named, and the other rows are read', async (cell, pattern) => {
    const { players, problems } = await read(clubText() + rowOf('Rook', cell));
    expect({ players, problems }).toEqual({ players: CLUB, problems: [problem(4, pattern)] });
  });

  test('a point groups thousands once another row shows that it does', async () => {
    const { players } = await read(rowOf('Wren', '1.500') + rowOf('Rook', '2.000.000'));
    expect(players.map(({ chips }) => chips)).toEqual([1500, 2_000_000]);
  });

  test('1,500 is not guessed between semicolons, nor split between commas', async () => {
    expect((await read(clubText(';').replace('1500', '1,500'))).problems).toEqual([problem(2, /could mean/)]);
    const short = rowOf('a', 1, '') + rowOf('b', '1,500', '') + rowOf('c', 2, '');
    expect((await read(short.replaceAll('|', ','))).problems).toEqual([problem(2, /split at a comma/)]);
  });
});

describe('dates', () => {
  const born = (...dates) => read(dates.map((date, at) => rowOf(`p${at}`, 1, `|||${date}`)).join(''));

  test.each([
    ...[
      '2000/01/18',
      '18/1/2000',
      '1/18/00',
      '18.01.2000',
      '20000118',
      '36543',
      '2000年1月18日',
      '18-Jan-00',
    ],
    ...['January 18th, 2000', '2000-01-18T00:00:00Z', '1/18/2000 12:00 AM', 'Tue Jan 18 09:30:00 SGT 2000'],
  ])('%s', async (date) => expect((await born(date)).players[0].birthdate).toBe('2000-01-18'));

  test('other rows settle day and month', async () => {
    expect((await born('9/1/1998', '18/1/2000')).players[0].birthdate).toBe('1998-01-09');
    expect((await born('9/1/1998', '1/18/2000')).players[0].birthdate).toBe('1998-09-01');
  });

  test.each([
    ['9/1/1998', /day\/month or month\/day/],
    ['2001-2-29', /not a day in the calendar/],
    ['soon', /not a date/],
  ])('%s is named, and the account is read without it', async (date, pattern) => {
    const { players, problems } = await born(date);
    expect(problems).toEqual([problem(1, pattern)]);
    expect(players).toEqual([{ login: 'p0', hash: hashOf('p0'), chips: 1, name: '', email: '' }]);
  });
});

describe('passwords', () => {
  const table = 'Login\tPassword\tChips\np1\tp1\t10\np2\tcorrect horse\t12\n';

  test('plain ones are hashed, with a notice', async () => {
    const { notices, problems, document } = await read(table);
    expect({ notices, problems }).toEqual({ notices: [problem(2, /plain text/)], problems: [] });
    expect(bytesOf(document).toString()).toBe(
      `Login\tPassword\tChips\np1\t${legacyHash('p1')}\t10\np2\t${legacyHash('correct horse')}\t12\n`,
    );
    expect(document.formChanges.size).toBe(1);
  });

  test('an argon2id hash is read as it is', async () => {
    expect((await read(`Wren,"${ARGON}",3\n`)).players).toEqual([{ login: 'Wren', hash: ARGON, chips: 3 }]);
  });

  const hash = hashOf('Rook');
  test.each([
    ...[
      hash.slice(1),
      `${hash}0`,
      `z${hash.slice(1)}`,
      hash.slice(0, 20),
      `${hash.slice(0, 8)}…`,
      '1.23E+63',
    ],
    ...['########', ARGON.slice(0, -1), ARGON.replace('19456', '9999999'), '$2b$10$abc'],
  ])('%s is never a plain password', async (damaged) => {
    const alone = await read(`Rook|${damaged}|5\n`);
    const amongPlain = await read(`${table}Rook\t${damaged}\t5\n`);
    expect([alone.players.length, amongPlain.players.length]).toEqual([0, 2]);
    expect([...alone.problems, ...amongPlain.problems]).toEqual([
      problem(1, /damaged/),
      problem(4, /damaged/),
    ]);
  });

  test('among hashes nothing is plain, and the message does not repeat the cell', async () => {
    const { players, problems } = await read(`${clubText()}Rook|hunter2|5|||\n`);
    expect({ players, problems }).toEqual({ players: CLUB, problems: [problem(4, /not a hash/)] });
    expect(problems[0].message).not.toContain('hunter2');
  });
});

test.each([
  [rowOf('WREN', 99), /Duplicate login "WREN".*line 1/],
  [rowOf('Rook', 5, '|A|B|rook@example.com|2000-1-1'), /7 fields where 6/],
  [`Rook|${hashOf('Rook')}\n`, /not a row/],
  [rowOf('Rook', 14, '').trimEnd(), /cut short/],
  [rowOf('Ro\x1b[2Jok', 5), /login "Rook" holds a control character/],
  [rowOf('R'.repeat(65), 5), /longer than 64/],
  [clubText('|', ''), /line breaks are missing/],
])('the bad row %j is named and kept', async (row, pattern) => {
  const { players, problems, document } = await read(clubText() + row);
  expect({ players, problems }).toEqual({ players: CLUB, problems: [problem(4, pattern)] });
  expect(bytesOf(document).toString()).toBe(clubText() + row);
});

test('a stray quote does not swallow the next row', async () => {
  const { players } = await read(clubText().replace('Zoë Marsh', '"Zoë').replace('Ivo Reed', 'Reed"'));
  expect(players.map(({ name }) => name)).toEqual(['"Zoë', 'Reed"', 'Una Sand']);
});

test('each line of a file in two encodings is read in its own, and a third is named', async () => {
  const row = (login, name, encoding) => iconv.encode(rowOf(login, 1, `|${name}||`), encoding);
  const { players, problems } = await read(
    Buffer.concat([
      row('a', 'Zoë', 'utf8'),
      row('b', 'Zoë', 'windows1252'),
      row('c', 'Мария', 'windows1251'),
    ]),
  );
  expect(players.map(({ name }) => name)).toEqual(['Zoë', 'Zoë', undefined]);
  expect(problems).toEqual([problem(3, /save the file as UTF-8/)]);
});

describe('a header that does not say which columns are the login, the password and the chips', () => {
  const pupils = 'Ada,Finch,7\nBo,Swift,8\n';

  test.each([
    ['First name,Last name,Year\n', 1, 'login, password or chips', '"First name", "Last name", "Year"'],
    [
      'Class 7B\n\nVorname,Nachname,Klasse\n',
      3,
      'login, password or chips',
      '"Vorname", "Nachname", "Klasse"',
    ],
    [
      'Class,7B,2026\nFirst name,Surname,Mark\n',
      2,
      'login, password or chips',
      '"First name", "Surname", "Mark"',
    ],
    ['Forename,Surname,2026\n', 1, 'login, password or chips', '"Forename", "Surname", "2026"'],
    ['名,姓,年级\n', 1, 'login, password or chips', '"名", "姓", "年级"'],
    ...['7B', '#', '1st quiz', '% correct', '12/01/2026'].map((third) => [
      `Pupil,House,${third}\n`,
      1,
      'login, password or chips',
      `"Pupil", "House", "${third}"`,
    ]),
    ['Name,Points\n', 1, 'login, password or chips', '"Name", "Points"'],
    ['Login,Surname,Chips\n', 1, 'password', '"Login", "Surname", "Chips"'],
    ['Login,Password,Year\n', 1, 'chips', '"Login", "Password", "Year"'],
    ['Name,Email,Born\n', 1, 'password or chips', '"Name", "Email", "Born"'],
  ])('is refused with its headings: %j', async (header, line, lacking, found) => {
    await expect(read(header + pupils)).rejects.toMatchObject({
      line,
      message: `The header names no ${lacking} column. It has ${found}, and needs "login", "password" and "chips".`,
    });
  });

  test.each(['Login,Surname,Score', 'Vorname,Nachname,Punkte'])(
    '%j is refused by an import under a title that looks like a row',
    async (header) => {
      const content = Buffer.from(`Maths,7B,2026\n${header}\nIda,Rook,85\n`);
      await expect(readPlayers(content, { onlyByHeader: true })).rejects.toMatchObject({ line: 2 });
    },
  );

  test.each(['Student,Family,2026', 'First;Last;10', 'Pupil name\tClass\t1'])(
    '%j is refused by an import, though its third heading could be chips',
    async (header) => {
      const content = Buffer.from(`${header}\n${['Ida', 'Rook', 85].join(/[,;\t]/.exec(header)[0])}\n`);
      await expect(readPlayers(content, { onlyByHeader: true })).rejects.toThrow('The header names no');
    },
  );

  test('is not what a first player called "student" is taken for', async () => {
    const { document } = await readPlayers(Buffer.from('student,student,100\n'), { onlyByHeader: true });
    expect(document.get('student').chips).toBe(100);
  });

  test('is refused by an import even above hashes, which the server goes on reading by their places', async () => {
    const content = `Spieler|Kennwort|Siege\n${clubText()}`;
    await expect(readPlayers(Buffer.from(content), { onlyByHeader: true })).rejects.toThrow(
      'It has "Spieler"',
    );
    expect((await read(content)).players).toEqual(CLUB);
  });

  test.each([
    'Surname,Login,2026,Password,Chips\nFinch,Ada,3,secret,7\n',
    'Autumn term, 2026\nAda,secret,7\n',
    'Ada,secret,Jan 5 2026,7\n',
    'Ada,secret,2026-1-5,7\n',
    'Ada,secret,7\nplayer,password,lots\n',
  ])('is not found in %j', async (content) => {
    expect((await read(content)).players).toMatchObject([
      { login: 'Ada', hash: legacyHash('secret'), chips: 7 },
    ]);
  });
});

describe('checking a file', () => {
  let folder;
  beforeAll(async () => (folder = await mkdtemp(join(tmpdir(), 'baize-check-'))));
  afterAll(() => rm(folder, { recursive: true }));

  test.each([
    [/Java-serialized/, Buffer.from('aced0005737200', 'hex')],
    [/gzip/, gzipSync(clubText())],
    [/binary/, Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
    [/JSON/, JSON.stringify(CLUB)],
    [/No line holds/, 'Dear diary\n'],
    [/no chips column/, 'Login|Password|Email\n'],
    [/either could be the chips/, rowOf('Wren', 42380, '|10|')],
    [/500,000 lines/, '\n'.repeat(500_001)],
  ])('refuses it whole: %s', async (pattern, content) => {
    await writeFile(join(folder, 'a.dat'), content);
    const check = await checkPlayersFile(join(folder, 'a.dat'));
    expect(check).toEqual({ players: [], notices: [], problems: [problem(1, pattern)] });
  });

  test('names a file that is too large, absent or a folder', async () => {
    await writeFile(join(folder, 'big.dat'), '');
    await truncate(join(folder, 'big.dat'), 3 * 2 ** 30);
    const problems = async (name) => (await checkPlayersFile(join(folder, name))).problems;
    expect(await problems('big.dat')).toEqual([problem(1, /limit is 64 MiB/)]);
    expect(await problems('none.dat')).toEqual([problem(1, /no file at/)]);
    expect(await problems('.')).toEqual([problem(1, /a folder/)]);
  });

  test('reports players without their hashes', async () => {
    await writeFile(join(folder, 'a.dat'), rowOf('Wren', 7, ''));
    const { players } = await checkPlayersFile(join(folder, 'a.dat'));
    expect(players).toEqual([{ login: 'Wren', chips: 7, password: 'sha256' }]);
  });
});

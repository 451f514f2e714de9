import { foldLogin, sameDetail, UnreadableFile } from '@baize/players-dat';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { ARGON, bytesOf, CLUB, clubText, hashOf, read, rowOf } from './samples.js';

const ROOK = { ...CLUB[0], login: 'Rook', hash: hashOf('Rook'), chips: 7, lastLogin: '2024-03-05' };

async function after(content, change) {
  const { document } = await read(content);
  change(document);
  return bytesOf(document).toString();
}

test('a changed balance changes only its digits', async () => {
  const text = `\ufeffClub\r\n\r\n${clubText(' ; ', '\r\n', (value) => `"${value}"`).toUpperCase()}junk`;
  const written = await after(text, (document) => document.put({ ...document.get('heron'), chips: 3 }));
  expect(written).toBe(text.replace('"1500"', '"3"'));
});

test.each([
  ['', `Rook|${ROOK.hash}|7|Zoë Marsh|wren@example.com|2000-1-18\n`],
  [`a|${ARGON}| 2016-1-11 |10|\r\n`, `Rook|${ROOK.hash}| 2024-3-5 |7|\r\n`],
  [`a|${ARGON}|10`, `\nRook|${ROOK.hash}|7\n`],
  [`a|${ARGON}|10|\n`, `Rook|${ROOK.hash}|7|\n`],
  [`Chips,Notes,DOB,User,Hash\n1,x,1990-01-02,a,"${ARGON}"\n`, `7,,2000-01-18,Rook,${ROOK.hash}\n`],
])('a new row follows the layout of %j', async (text, added) => {
  expect(await after(text, (document) => document.put(ROOK))).toBe(text + added);
});

test('a new row goes above the totals', async () => {
  const written = await after(`${rowOf('a', 1, '')}Total||1\n\n`, (document) => document.put(ROOK));
  expect(written).toBe(`${rowOf('a', 1, '')}${rowOf('Rook', 7, '')}Total||1\n\n`);
});

test('a cell that could not be read is left alone', async () => {
  const text = rowOf('a', 1, '|||9/1/1998');
  const written = await after(text, (document) =>
    document.put({ ...document.get('a'), chips: 2, birthdate: '' }),
  );
  expect(written).toBe(rowOf('a', 2, '|||9/1/1998'));
});

test('Windows-1252 is kept until a name does not fit it', async () => {
  const { document } = await read(iconv.encode(clubText(), 'windows1252'));
  document.put({ ...CLUB[1], name: 'Iñigo' });
  expect(bytesOf(document)).toEqual(iconv.encode(clubText().replace('Ivo Reed', 'Iñigo'), 'windows1252'));
  expect(document.formChanges.size).toBe(0);
  document.put({ ...CLUB[1], name: '王芳' });
  expect(bytesOf(document).toString()).toBe(clubText().replace('Ivo Reed', '王芳'));
  expect([...document.formChanges]).toEqual([expect.stringMatching(/UTF-8/)]);
});

test('a name is no formula in a spreadsheet, and no new field or row for the old programs', async () => {
  const rename = (name) => (document) => document.put({ ...CLUB[1], name });
  expect(parse(await after(clubText(','), rename('=SUM(A1,"x")')))[1][3]).toBe(`'=SUM(A1,"x")`);
  expect(await after(clubText(), rename('a|b\nc'))).toBe(clubText().replace('Ivo Reed', 'a¦b c'));
});

describe('properties', () => {
  const SETTINGS = { seed: 20_260_105, numRuns: 300 };
  const awkward = fc.string({
    unit: fc.oneof(fc.constantFrom(...'|,;\t"\'\r\n =#éÃ©\0'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  const player = fc.record({
    login: fc.oneof(
      fc.constantFrom('Wren', 'Heron'),
      fc.stringMatching(/^[A-Za-z#"'=-][a-z0-9é,;" ]{0,8}[a-z]$/),
    ),
    hash: fc.constantFrom(ARGON, hashOf('x')),
    chips: fc.nat(1_000_000_000),
    name: awkward,
    email: awkward,
    birthdate: fc.constantFrom('', '1987-10-03'),
  });
  const file = fc
    .tuple(
      fc.constantFrom('|', ' | ', '\t', ',', ';'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('utf8', 'utf16le', 'utf16be', 'windows1252'),
      fc.boolean(),
    )
    .map(([delimiter, end, encoding, addBOM]) =>
      iconv.encode(clubText(delimiter, end), encoding, { addBOM }),
    );
  const mangled = fc
    .tuple(
      file,
      fc.array(fc.tuple(fc.nat(600), fc.nat(4), fc.uint8Array({ maxLength: 3 })), { maxLength: 5 }),
    )
    .map(([bytes, cuts]) =>
      cuts.reduce(
        (now, [at, cut, put]) => Buffer.concat([now.subarray(0, at), put, now.subarray(at + cut)]),
        bytes,
      ),
    );

  test('whatever is written is read back', () =>
    fc.assert(
      fc.asyncProperty(file, fc.array(player, { maxLength: 6 }), async (bytes, puts) => {
        const { document } = await read(bytes);
        for (const put of puts) document.put(put);
        const expected = new Map([...CLUB, ...puts].map((row) => [foldLogin(row.login), row]));
        const again = await read(bytesOf(document));
        expect(again.problems).toEqual([]);
        expect(again.players.map(({ login }) => foldLogin(login))).toEqual([...expected.keys()]);
        for (const row of again.players) {
          const { hash, chips, birthdate, name, email } = expected.get(foldLogin(row.login));
          expect(row).toMatchObject({ hash, chips, birthdate });
          expect([sameDetail(row.name, name), sameDetail(row.email, email)]).toEqual([true, true]);
        }
      }),
      SETTINGS,
    ));

  test('a mangled file is refused or kept to the byte, and yields no password that it does not spell out', () =>
    fc.assert(
      fc.asyncProperty(mangled, async (bytes) => {
        const result = await read(bytes).catch((error) => error);
        if (result instanceof UnreadableFile) return;
        expect(result.plainLogins.size).toBe(0);
        expect(bytesOf(result.document)).toEqual(bytes);
        for (const { chips } of result.players) expect(Number.isInteger(chips) && chips >= 0).toBe(true);
      }),
      SETTINGS,
    ));
});

import iconv from 'iconv-lite';
import { readClassList } from '../src/operator/classes/class-list.js';
import { linesByFlags } from '../src/operator/classes/list-flags.js';
import { workbookOf } from './workbook.js';

const linesIn = async (content, flags) =>
  linesByFlags(await readClassList(Buffer.from(content), flags), flags);
const namesIn = async (content, columns, flags = {}) =>
  (await linesIn(content, { columns, ...flags })).flatMap(({ name, leftOut }) => (leftOut ? [] : name));

const BOTH = 'First name,Last name';
const SHEET = "First name,Last name,Email\nNoël,Brücke,nb@example.org\nTess,O'Hare,to@example.org\n";
const PUPILS = ['Noël Brücke', "Tess O'Hare"];

test.each([
  ['a plain export', SHEET],
  ['Excel’s CSV UTF-8', `\ufeff${SHEET.replaceAll('\n', '\r\n')}`],
  [
    'a workbook',
    workbookOf({
      Empty: {},
      Year7: {
        A1: 'Year 7',
        A3: 'First name',
        B3: 'Last name',
        C3: 'Mark',
        A4: 'Noël',
        B4: 'Brücke',
        C4: 7,
        A5: 'Tess',
        B5: "O'Hare",
        C5: 8.5,
        A7: 'Average',
        C7: 7.75,
      },
    }),
  ],
  [
    'a Markdown table in a fence',
    `\`\`\`md\n${SHEET.replace(/.+/g, '| $& |').replaceAll(',', ' | ').replace('\n', '\n|---|:--|---|\n')}\`\`\`\n`,
  ],
  ['notes under the table', `${SHEET}\nPrinted by the school office,,\nPage 1 of 1,,\n`],
  ['a note straight under the table', `${SHEET}Confidential\n`],
  ['a total', `${SHEET}Total,2,\n`],
  ['Excel’s Unicode text', iconv.encode(SHEET.replaceAll(',', '\t'), 'utf16le', { addBOM: true })],
  ['semicolons, under a sep line', `sep=;\n${SHEET.replaceAll(',', ';')}`],
  ['old Mac line ends', SHEET.replaceAll('\n', '\r')],
  ['a title and empty rows', `Year 7,,\n,,\n\n${SHEET},,\n`],
  ['quotes with spaces around them', SHEET.replace(/[^,\n]+/g, ' "$&" ')],
  ['decomposed accents and no-break spaces', SHEET.normalize('NFD').replaceAll(',', '\u00a0,')],
  [
    'headings in capitals, and again further down',
    SHEET.replace(BOTH, BOTH.toUpperCase()).replace('Tess', `${BOTH},Email\nTess`),
  ],
])('%s gives the same names', (_, content) => expect(namesIn(content, BOTH)).resolves.toEqual(PUPILS));

test.each([
  ['Bo Finch\nBo Finch\n\n  Al  Teal \n王芳\nK', undefined, ['Bo Finch', 'Bo Finch', 'Al Teal', '王芳', 'K']],
  ['"Finch, Bo"\nAl "Ace" Teal,\n', undefined, ['Finch, Bo', 'Al "Ace" Teal']],
  ['Name\nBo Finch\n', 'name', ['Bo Finch']],
  ['Last,First\nFinch,Bo\nTeal\n', 'First, Last', ['Bo Finch', 'Teal']],
  ['Student;Mark\nFinch, Bo;7,5\nTeal, Al;8,0\n', 'Student', ['Finch, Bo', 'Teal, Al']],
  ['"Surname, name",ID\n"Finch,\nBo",4\n,5\n', '"Surname, name"', ['Finch, Bo']],
  ['Student,ID,Quiz\n,,\n   Points Possible,,10\n"Finch, Bo",4,8\n', 'Student', ['Finch, Bo']],
  [
    'Al Teal\nBo Finch\nCy Wren, Jr.\nDi Lark\n',
    undefined,
    ['Al Teal', 'Bo Finch', 'Cy Wren, Jr.', 'Di Lark'],
  ],
  ['"Ace" Teal\n"Bo Finch\nCy "Red" Wren\n', undefined, ['"Ace" Teal', '"Bo Finch', 'Cy "Red" Wren']],
  ['"Ace" Teal\t7b\nBo Finch\t7b\n', '1', ['"Ace" Teal', 'Bo Finch']],
  [
    'Our class:\n1. Al Teal\n2) Bo Finch\n- Cy Wren\n• Di Lark\nTotal: 4\n',
    undefined,
    ['Al Teal', 'Bo Finch', 'Cy Wren', 'Di Lark'],
  ],
  ['1 Al Teal\n2 Bo Finch\n', undefined, ['Al Teal', 'Bo Finch']],
  ['1\tAl Teal\n2\tBo Finch\n', undefined, ['Al Teal', 'Bo Finch']],
  ['Maths 7B\nNames\nMax\nMin Li\nMark\n', undefined, ['Max', 'Min Li', 'Mark']],
  [
    'Maths 7B\nAl Teal\nBo Finch\nBo Finch 2\nCy Wren\nDi Lark\nDi Lark (2)',
    undefined,
    ['Al Teal', 'Bo Finch', 'Bo Finch 2', 'Cy Wren', 'Di Lark', 'Di Lark (2)'],
  ],
  ['Pupil 1\nPupil 2\nPupil 3\n', undefined, ['Pupil 1', 'Pupil 2', 'Pupil 3']],
  ['Finch;Bo;7b\nTeal;Al;7b\n', '2,1', ['Bo Finch', 'Al Teal']],
  ['Spring register;;\nFinch;Bo;7b\nTeal;Al;7b\n', '2,1', ['Bo Finch', 'Al Teal']],
  ['Finch;Bo;11\nTeal;Al;12\n', '2,1', ['Bo Finch', 'Al Teal']],
  ['Sukunimi;Etunimi;Ikä\nFinch;Bo;11\nTeal;Al;12\n', '2,1', ['Bo Finch', 'Al Teal']],
  ['Nachname;Vorname\nFinch;Bo\n', '2,1', ['Bo Finch']],
])('%j under %j', (content, columns, names) => expect(namesIn(content, columns)).resolves.toEqual(names));

test('every line is shown as taken or left out, and flags overrule either', async () => {
  const list = 'Year 7,\nName,ID\nOut of,20\nBo Finch,1\n,2\nAl Teal,3\nMean,4\n\nSee you soon,\n';
  const verdicts = async (flags) =>
    (await linesIn(list, { columns: 'Name', ...flags })).map(({ line, leftOut }) => `${line} ${leftOut}`);
  expect(await verdicts({})).toEqual([
    '1 above',
    '2 heading',
    '3 total',
    '4 null',
    '5 noName',
    '6 null',
    '7 total',
    '9 below',
  ]);
  expect(await verdicts({ take: [7], leaveOut: [4] })).toEqual(
    expect.arrayContaining(['4 chosen', '7 null']),
  );
  await expect(verdicts({ leaveOut: [8] })).rejects.toThrow('nothing on line 8');
});

test.each([
  ['windows-1250', ['Jürgen Müller-Öhl', 'Bożena Gołąb', 'Šárka Dvořák']],
  ['windows-1252', ['Íñigo Peña', 'Zoë Œuf']],
  ['windows-1254', ['Işıl Şahin', 'Çağrı Öz']],
  ['windows-1251', ['Иван Петров', 'Анна Ким']],
  ['gbk', ['王芳', '李明']],
])(
  'text in %s is read only as the teacher says, who is shown a name under each choice',
  async (encoding, names) => {
    const file = iconv.encode(names.join('\r\n'), encoding);
    const { rows, question } = await readClassList(file);
    expect(rows).toEqual([]);
    const right = question.answers.filter(({ sample }) =>
      sample.split(', ').every((name) => names.includes(name)),
    );
    expect(right.map(({ value }) => value)).toEqual([encoding]);
    await expect(namesIn(file)).rejects.toThrow(/--encoding/);
    expect(await namesIn(file, undefined, { encoding })).toEqual(names);
    expect(await namesIn(names.join('\n'), undefined, { encoding })).toEqual(names);
  },
);

test('of a workbook with several sheets, the teacher chooses one', async () => {
  const file = workbookOf({ '7A': { A1: 'Al Teal' }, '7B': { B2: 'Bo Finch' } });
  await expect(namesIn(file)).rejects.toThrow(/--sheet.*7A gives "Al Teal"; 7B gives "Bo Finch"/);
  expect(await namesIn(file, undefined, { sheet: '7b' })).toEqual(['Bo Finch']);
});

test.each(
  [
    [SHEET, undefined, /--columns.*line 1 are "First name" \(1\), "Last name" \(2\)/],
    ['Finch, Bo\nTeal, Al\n', undefined, /columns on line 1 hold "Finch" \(1\), "Bo"/],
    [SHEET, '1,4', /Column 4 has nothing/],
    [SHEET, 'First name,Surname', /No line has the headings "First name,Surname".*"Last name"/],
    [SHEET, ' ', /names no heading/],
    [SHEET, '"First', /never closed/],
    ['Name,Name\nBo,Finch\n', 'Name', /Line 1 has the heading "name" twice/],
    ['Student,ID\nFinch, Bo,4\n', 'Student', /Line 2 has more cells/],
    [' \n,,\n', undefined, /no names/],
    [workbookOf({ Far: { A1: 'Bo Finch', XFD1048576: 'x' } }), undefined, /far more than a class list/],
    [workbookOf({ Long: { A1: 'x'.repeat(17e6) } }), undefined, /far more than a class list/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), undefined, /\.xls workbook/],
    [Buffer.from('504b03041400', 'hex'), undefined, /not an \.xlsx workbook/],
    ['Bo\n'.repeat(1001), undefined, /1000 rows/],
    ['Bo,'.repeat(1001), undefined, /1000 columns/],
    ['x'.repeat(600_000), undefined, /512 KiB/],
  ].map(([content, columns, message]) => [message, content, columns]),
)('refused with %s', (message, content, columns) =>
  expect(namesIn(content, columns)).rejects.toThrow(message),
);

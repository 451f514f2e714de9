import iconv from 'iconv-lite';
import { namesOnList, readClassList } from '../src/operator/classes/class-list.js';

const namesIn = (content, columns) =>
  namesOnList(readClassList(Buffer.from(content)), columns).map(({ name }) => name);

const BOTH = 'First name,Last name';
const SHEET = "First name,Last name,Email\nNoël,Brücke,nb@example.org\nTess,O'Hare,to@example.org\n";
const PUPILS = ['Noël Brücke', "Tess O'Hare"];

test.each([
  ['a plain export', SHEET],
  ['Excel’s CSV UTF-8', `\ufeff${SHEET.replaceAll('\n', '\r\n')}`],
  ['Windows-1252', iconv.encode(SHEET, 'windows1252')],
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
])('%s gives the same names', (_, content) => expect(namesIn(content, BOTH)).toEqual(PUPILS));

test.each([
  ['Bo Finch\nBo Finch\n\n  Al  Teal \n王芳\nK', undefined, ['Bo Finch', 'Bo Finch', 'Al Teal', '王芳', 'K']],
  ['"Finch, Bo"\nAl "Ace" Teal,\n', undefined, ['Finch, Bo', 'Al "Ace" Teal']],
  ['Name\nBo Finch\n', 'name', ['Bo Finch']],
  ['Last,First\nFinch,Bo\nTeal\n', 'First, Last', ['Bo Finch', 'Teal']],
  ['Student;Mark\nFinch, Bo;7,5\nTeal, Al;8,0\n', 'Student', ['Finch, Bo', 'Teal, Al']],
  ['"Surname, name",ID\n"Finch,\nBo",4\n,5\n', '"Surname, name"', ['Finch, Bo', '']],
  [
    'Student,ID,Quiz\n,,\n   Points Possible,,10\n"Finch, Bo",4,8\n',
    'Student',
    ['Points Possible', 'Finch, Bo'],
  ],
])('%j under %j', (content, columns, names) => expect(namesIn(content, columns)).toEqual(names));

test.each(
  [
    [SHEET, undefined, /--columns.*line 1 are "First name", "Last name", "Email"/],
    ['Bo Finch\nTeal, Al\n', undefined, /line 2 are "Teal", "Al".*put it in quotes/],
    [SHEET, 'First name,Surname', /No line has the headings "First name,Surname".*"Last name"/],
    [SHEET, ' ', /names no heading/],
    [SHEET, '"First', /never closed/],
    ['Name,Name\nBo,Finch\n', 'Name', /Line 1 has the heading "name" twice/],
    ['Student,ID\nFinch, Bo,4\n', 'Student', /Line 2 has more cells/],
    ['Al Teal\n"Bo Finch\nCy Wren\n', undefined, /after line 1 has a cell that opens with a quot/],
    [' \n,,\n', undefined, /no names/],
    [iconv.encode('Bo Finch\nИван Петров\n', 'windows1251'), undefined, /Line 2 is in an unknown encoding/],
    [Buffer.from('504b03041400', 'hex'), undefined, /\.xlsx.*not a class list\. Save the sheet as CSV/],
    ['Bo\n'.repeat(1001), undefined, /1000 rows/],
    ['Bo,'.repeat(1001), undefined, /1000 columns/],
    ['x'.repeat(600_000), undefined, /512 KiB/],
  ].map(([content, columns, message]) => [message, content, columns]),
)('refused with %s', (message, content, columns) => expect(() => namesIn(content, columns)).toThrow(message));

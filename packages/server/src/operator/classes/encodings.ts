import { cleanText } from '@baize/players-dat';
import iconv from 'iconv-lite';

/** Those in which spreadsheets most often save text that is not Unicode. */
const CODE_PAGES =
  `windows-1252 windows-1250 windows-1257 windows-1254 windows-1251 windows-1253 windows-1256 windows-1255
  macintosh gbk big5 shift_jis euc-kr`.split(/\s+/);
const MAX_NAMES_TRIED = 300;
const MAX_NAMES_SHOWN = 3;
const MAX_NAME_BYTES = 40;

/**
 * No program can tell one code page from another by a few names, so the teacher is shown names under each that fits the
 * file. They are the names that tell those apart best: Müller reads alike in many where Paweł doesn't.
 */
export function encodingChoices(bytes: Buffer): { value: string; sample: string }[] {
  const texts = CODE_PAGES.map((page) => iconv.decode(bytes, page));
  const pages = CODE_PAGES.filter(
    (_, at) => texts.findIndex((text) => text === texts[at]) === at && !texts[at]?.includes('\ufffd'),
  );
  const cells = bytes
    .toString('latin1')
    .split(/[\r\n\t;,"]/)
    .filter((cell) => /[\x80-\xff]/.test(cell));
  const names = [...new Set(cells)]
    .slice(0, MAX_NAMES_TRIED)
    .map((cell) => cell.replace(/^ +/, '').slice(0, MAX_NAME_BYTES));
  const read = (chosen: string[], page: string) =>
    iconv.decode(Buffer.from(chosen.join(', '), 'latin1'), page);
  const readings = (chosen: string[]) => new Set(pages.map((page) => read(chosen, page))).size;

  const shown: string[] = [];
  do {
    const gains = names.map((name) => readings([...shown, name]));
    shown.push(...names.splice(gains.indexOf(Math.max(...gains)), 1));
  } while (readings(shown) < pages.length && shown.length < MAX_NAMES_SHOWN && names.length > 0);
  return pages.map((value) => ({ value, sample: cleanText(read(shown, value)) }));
}

import { CLASS_LIST_MAX } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { Refused } from '../../base/failures.js';

const MAX_UNPACKED_BYTES = 16 * 1024 * 1024;
const MAX_CELLS = CLASS_LIST_MAX.rows * CLASS_LIST_MAX.columns;

const NOT_A_WORKBOOK = refuse(
  'invalid_request.notWorkbook',
  'This is a zip file, but not an .xlsx workbook that can be read. Save the sheet as .xlsx or CSV.',
);
const TOO_LARGE = refuse(
  'too_large.workbook',
  'This workbook holds far more than a class list. Copy the names to a new one, or paste them.',
);

export const isZip = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';

/** The reader fills in every cell up to the furthest, so one stray cell in a far corner could take all the memory. */
function spannedCells(sheetXml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of sheetXml.matchAll(/\br=["']([A-Z]+)(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** Each sheet of an .xlsx file, with its cells as text. */
export async function readWorkbook(bytes: Buffer): Promise<{ name: string; rows: string[][] }[]> {
  // Nothing else needs these, so the server starts without them.
  const [{ unzipSync, strFromU8 }, { default: readXlsx }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/node'),
  ]);
  try {
    let unpackedBytes = 0;
    const sheets = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if ((unpackedBytes += originalSize) > MAX_UNPACKED_BYTES) throw new Refused(TOO_LARGE);
        return /worksheets\/[^/]+\.xml$/.test(name);
      },
    });
    if (Object.values(sheets).some((xml) => spannedCells(strFromU8(xml)) > MAX_CELLS))
      throw new Refused(TOO_LARGE);
    const textOf = (cell: unknown) =>
      cell instanceof Date
        ? cell.toISOString().slice(0, 10)
        : typeof cell === 'string'
          ? cell
          : (JSON.stringify(cell ?? undefined) ?? '');
    return (await readXlsx(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(NOT_A_WORKBOOK);
  }
}

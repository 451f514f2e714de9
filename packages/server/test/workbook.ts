import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** An .xlsx file. Each sheet is an object of cells by their address, such as `{ A1: 'Name', B2: 7 }`. */
export function workbookOf(sheets) {
  const each = (write) => Object.entries(sheets).map(([name, cells], at) => write(at + 1, name, cells));
  const cellXml = ([address, value]) =>
    typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rowsXml = (cells) => {
    const rows = {};
    for (const cell of Object.entries(cells)) (rows[cell[0].replace(/\D/g, '')] ??= []).push(cellXml(cell));
    return Object.entries(rows).map(([number, row]) => `<row r="${number}">${row.join('')}</row>`);
  };
  const files = [
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${RELATION}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}</Relationships>`,
    ],
    ...each((n, _, cells) => [
      `xl/worksheets/sheet${n}.xml`,
      `<worksheet ${MAIN}><sheetData>${rowsXml(cells).join('')}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)]))));
}

// Reading a file gives a document, which takes changed rows and gives back the file's bytes with only those changed.
export { checkPlayersFile } from './check.js';
export type { PlayersDocument } from './document.js';
export { UnreadableFile } from './foreign-files.js';
export { readFileBytes, type ReadFile, readPlayers, readPlayersFile } from './reader.js';

// A row, and the rules by which its cells are compared and written.
export { foldLogin } from './login.js';
export { legacyHash } from './password-cell.js';
export { DETAIL_FIELDS, type DetailField, type PlayerRow, type Remark } from './player-row.js';
export { sameDetail, writeText } from './text-cell.js';

// For other files that people save from a spreadsheet, or open in one.
export { readNamedFile } from './reader.js';
export { decodeSheet } from './sheet-text.js';
export { spreadsheetOf } from './spreadsheet.js';
export { cleanText, shown } from './text-cell.js';

// For going through a large document's rows without holding up the event loop.
export { paced } from './pacing.js';

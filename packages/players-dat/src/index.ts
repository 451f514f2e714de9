export type { PlayersDocument } from './document.js';
export { UnreadableFile } from './foreign-files.js';
export { foldLogin } from './login.js';
export { paced } from './pacing.js';
export { legacyHash } from './password-cell.js';
export { DETAIL_FIELDS, type DetailField, type PlayerRow, type Remark } from './player-row.js';
export { readFileBytes, type ReadFile, readPlayers, readPlayersFile } from './reader.js';
export { sameDetail, writeText } from './text-cell.js';

export { checkPlayersFile } from '../players-file/check.js';
export { UnreadableFile } from '../players-file/format/foreign-files.js';
export { readPlayersFile } from '../players-file/format/reader.js';
export type { Remark } from '../players-file/player-row.js';
export { backUp } from './backup.js';
export { EXPORT_FORMATS, type ExportFormat, exportPlayers } from './export.js';
export { type Difference, importPlayers, type ImportReport } from './import.js';
export {
  addPlayer,
  type Details,
  editPlayer,
  grantChips,
  removePlayer,
  resetPassword,
  setBanned,
} from './player-changes.js';
export { listPlayers, type PlayerReport, showPlayer } from './player-report.js';
export { restore } from './restore.js';
export { type Access, inRoom, type Room, type Voice } from './room.js';

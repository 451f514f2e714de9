export {
  checkPlayersFile,
  readNamedFile,
  readPlayersFile,
  type Remark,
  UnreadableFile,
} from '@baize/players-dat';
export { backUp } from './backup.js';
export { namesOnList, readClassList } from './classes/class-list.js';
export { enrol } from './classes/enrol.js';
export { EXPORT_FORMATS, type ExportFormat, exportPlayers } from './export.js';
export { type Difference, importPlayers, type ImportReport } from './import.js';
export {
  addPlayer,
  type Details,
  editPlayer,
  grantChips,
  removePlayer,
  resetPassword,
} from './player-changes.js';
export { listPlayers, type PlayerReport, showPlayer } from './player-report.js';
export { setBanned } from './moderation.js';
export { makeStaffLink } from './staff-link.js';
export { restore } from './restore.js';
export { type Access, inRoom, type OperatorContext, type Output } from './context.js';

export {
  checkPlayersFile,
  readNamedFile,
  readPlayersFile,
  type Remark,
  UnreadableFile,
} from '@baize/players-dat';
export { backUp } from './backup/backup.js';
export { namesOnList, readClassList } from './classes/class-list.js';
export { enrol } from './classes/enrol.js';
export { EXPORT_FORMATS, type ExportFormat, exportPlayers } from './players/export.js';
export { type Difference, importPlayers, type ImportReport } from './players/import.js';
export {
  addPlayer,
  type Details,
  editPlayer,
  grantChips,
  removePlayer,
  resetPassword,
} from './staff/account-commands.js';
export { listPlayers, type PlayerReport, showPlayer } from './staff/player-report.js';
export { setBanned } from './staff/moderation.js';
export { makeStaffLink } from './staff/staff-link.js';
export { restore } from './backup/restore.js';
export { type Access, inRoom, type OperatorContext, type Output } from './context.js';

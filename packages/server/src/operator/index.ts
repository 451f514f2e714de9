export {
  checkPlayersFile,
  readNamedFile,
  readPlayersFile,
  type Remark,
  UnreadableFile,
} from '@baize/players-dat';
export { backUp } from './backup/backup.js';
export { readClassList } from './classes/class-list.js';
export { enrol } from './classes/enrol.js';
export { linesByFlags } from './classes/list-flags.js';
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
export { renamePlayer } from './staff/rename.js';
export { closeRoom } from './staff/room-changes.js';
export { readStartChips } from './staff/start-chips.js';
export { makeStaffLink } from './staff/staff-link.js';
export { restore } from './backup/restore.js';
export { type Access, inRoom, type OperatorContext, type Output } from './context.js';

export { audit } from './ledger/audit.js';
export { DEFAULT_LIMITS, type Limits } from './limits.js';
export { createLog, LOG_LEVELS, type LogLevel } from './log.js';
export * as operator from './operator/index.js';
export { type RunningServer, startServer } from './server.js';
export { DEFAULT_SETTINGS, type Settings, type StoreSettings } from './settings.js';
export { parseRedisUrl } from './store/address.js';
export { requireDataFolder, withStore } from './store/open.js';

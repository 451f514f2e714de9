export { audit } from './operator/audit/audit.js';
export { DEFAULT_LIMITS, type Limits } from './base/limits.js';
export { createLog, LOG_LEVELS, type LogLevel } from './base/log.js';
export * as operator from './operator/index.js';
export { type RunningServer, startServer } from './server.js';
export { DEFAULT_SETTINGS, type Settings, type StoreSettings } from './base/settings.js';
export { parseRedisUrl } from './redis/address.js';
export { requireDataFolder, withStore } from './operator/open.js';

export {
  type PrivateRedis,
  type PrivateRedisOptions,
  reachPrivateRedis,
  startPrivateRedis,
} from './private-redis.js';
export { keepRunning, type KeptRunning } from './keep-running.js';
export { findProgram } from './programs/find-program.js';
export { launch, type Run } from './programs/launch.js';
export { onPath, type Program, run, type Say } from './programs/program.js';
export { aptSource, condaSource } from './programs/sources.js';

export {
  type PrivateRedis,
  type PrivateRedisOptions,
  reachPrivateRedis,
  startPrivateRedis,
} from './private-redis.js';

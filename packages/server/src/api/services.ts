import type { RoomInfo } from '@baize/protocol';
import type { Log } from '../base/log.js';
import type { Metrics } from '../base/metrics.js';
import type { Settings } from '../base/settings.js';
import type { Contests } from '../contests/contests.js';
import type { Throttles } from '../limits/table.js';
import type { Census } from '../live/census.js';
import type { Hub } from '../live/hub.js';
import type { Lobby } from '../live/lobby.js';
import type { Pulses } from '../live/pulses.js';
import type { Talk } from '../live/talk.js';
import type { WatchedContests } from '../live/watched-contests.js';
import type { Heartbeat } from '../redis/heartbeat.js';
import type { RoomClock } from '../redis/room-clock.js';
import type { Store } from '../redis/store.js';
import type { Tables } from '../tables/tables.js';

/** What the routes and the sockets need of the node that they run on. */
export interface Services {
  settings: Settings;
  info: RoomInfo;
  log: Log;
  metrics: Metrics;
  store: Store;
  clock: RoomClock;
  heartbeat: Heartbeat;
  throttles: Throttles;
  tables: Tables;
  contests: Contests;
  watchedContests: WatchedContests;
  hub: Hub;
  pulses: Pulses;
  lobby: Lobby;
  chat: Talk;
  census: Census;
  /** Set when the node is on its way down: it finishes what it has and takes on nothing new. */
  draining: boolean;
}

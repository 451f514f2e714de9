import { DEFAULT_LIMITS, type Limits } from './limits.js';

/** Where the data is. Operator commands need no more than this. */
export interface StoreSettings {
  dataDir: string;
  /** Null for a private Redis in the data folder. */
  redisUrl: string | null;
  redisPrefix: string;
}

export interface Settings extends StoreSettings {
  host: string;
  port: number;
  /** Null for players.dat in the data folder. */
  playersFile: string | null;
  publicUrl: string | null;
  /** More host names that pages may use the room under. */
  allowHost: string[];
  /** The addresses or ranges of proxies whose X-Forwarded-For is believed. */
  trustProxy: string[];
  metricsToken: string | null;
  /** How many replicas must have a write before it is acknowledged. */
  waitReplicas: number;
  legacyHashes: boolean;
  registration: boolean;
  guests: boolean;
  trace: boolean;
  limits: Limits;
}

export const DEFAULT_SETTINGS: Settings = {
  dataDir: './data',
  redisUrl: null,
  redisPrefix: 'baize:',
  host: '127.0.0.1',
  port: 3000,
  playersFile: null,
  publicUrl: null,
  allowHost: [],
  trustProxy: [],
  metricsToken: null,
  waitReplicas: 0,
  legacyHashes: false,
  registration: true,
  guests: true,
  trace: false,
  limits: DEFAULT_LIMITS,
};

export const isLoopback = (address: string): boolean =>
  /^(localhost|::1|\[::1\]|(::ffff:)?127(\.\d+){3})$/i.test(address);

/** Whether any setting says that others can reach the room, directly or through a proxy. */
export const isPublic = ({ host, publicUrl, allowHost, trustProxy }: Settings): boolean =>
  !isLoopback(host) ||
  (publicUrl !== null && !isLoopback(new URL(publicUrl).hostname)) ||
  allowHost.length + trustProxy.length > 0;

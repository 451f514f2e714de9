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
  /^(localhost|::1|(::ffff:)?127(\.\d+){3})$/i.test(address);

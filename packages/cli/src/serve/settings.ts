import { isIP } from 'node:net';
import {
  DEFAULT_LIMITS,
  DEFAULT_SETTINGS,
  type Limits,
  LOG_LEVELS,
  type LogLevel,
  type Settings,
} from '@baize/server';
import { MAX_CHIPS } from '@baize/rules';
import { PLAYERS_FILE, STORE_SETTINGS } from '../options.js';
import { nonEmpty, type Reader, type Setting, wholeNumber } from '../setting.js';

export type ServeOptions = Partial<Omit<Settings, 'limits'>> & {
  limit?: Partial<Limits>;
  lan?: boolean;
  share?: boolean;
  domain?: string;
  httpPort?: number;
  httpsPort?: number;
  acmeUrl?: string;
  logLevel?: LogLevel;
};

export const DEFAULT_PORTS = { httpPort: 80, httpsPort: 443 };

const CHIP_LIMITS = ['startChips', 'refillTo', 'maxBet'];
const TEN_YEARS_MS = 3650 * 24 * 60 * 60 * 1000;

const listOf = (text: string) => text.split(',').map((item) => item.trim());

const limits: Reader<Partial<Limits>> = (text, previous) => {
  const given = listOf(text).map((pair) => {
    const [name = '', value = ''] = pair.split('=');
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      throw new Error(`It must be NAME=VALUE, and the names are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
    }
    try {
      return [name, wholeNumber(1, CHIP_LIMITS.includes(name) ? MAX_CHIPS : TEN_YEARS_MS)(value)] as const;
    } catch (error) {
      throw new Error((error as Error).message.replace('It', name), { cause: error });
    }
  });
  return { ...previous, ...Object.fromEntries(given) };
};

const publicUrl: Reader<string> = (text) => {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error('It must be an http or https address with no path, like https://cards.example.org.');
};

const hostNames: Reader<string[]> = (text, previous = []) => [
  ...previous,
  ...listOf(text).map((item) => {
    const address = item.includes('://') ? item : `http://${item}`;
    const name = URL.canParse(address) ? new URL(address).hostname : '';
    if (/^[\w-]+(\.[\w-]+)*$/.test(name)) return name;
    throw new Error('It must be host names like cards.example.org, separated by commas.');
  }),
];

const domain: Reader<string> = (text) => {
  const address = text.includes('://') ? text : `https://${text.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  const name = url?.hostname.replace(/\.$/, '') ?? '';
  if (/^([a-z\d-]+\.)+[a-z][a-z\d-]*$/.test(name) && url?.port === '' && url.pathname === '/') return name;
  throw new Error('It must be a host name like cards.example.org, with no port or path.');
};

const acmeUrl: Reader<string> = (text) => {
  if (URL.canParse(text) && text.startsWith('https://')) return text;
  throw new Error('It must be the https address of an ACME directory.');
};

const proxies: Reader<string[]> = (text) =>
  listOf(text).map((item) => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(item) ?? [];
    const maxBits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
    if (item === 'loopback' || (Number(bits) >= 1 && Number(bits) <= maxBits)) return item;
    throw new Error('It must be IP addresses, ranges like 10.0.0.0/8, or loopback, separated by commas.');
  });

const logLevel: Reader<LogLevel> = (text) => {
  const level = LOG_LEVELS.find((candidate) => candidate === text);
  if (!level) throw new Error(`It must be one of ${LOG_LEVELS.join(', ')}.`);
  return level;
};

export const SERVE_SETTINGS: Setting[] = [
  {
    flags: '--port <number>',
    help: 'port to listen on; 0 picks one',
    shownDefault: DEFAULT_SETTINGS.port,
    variables: ['BAIZE_PORT', 'PORT'],
    read: wholeNumber(0, 65_535),
  },
  {
    flags: '--host <address>',
    help: 'address to listen on',
    shownDefault: DEFAULT_SETTINGS.host,
    read: nonEmpty,
  },
  { flags: '--lan', help: 'let phones on this network in, and print their address as a QR code' },
  { flags: '--share', help: "get a public link for this run, through Cloudflare's quick tunnel" },
  { flags: '--domain <name>', help: 'serve HTTPS under this name, with Caddy in front', read: domain },
  {
    flags: '--http-port <number>',
    help: 'with --domain, where port 80 arrives',
    shownDefault: DEFAULT_PORTS.httpPort,
    read: wholeNumber(1, 65_535),
  },
  {
    flags: '--https-port <number>',
    help: 'with --domain, where port 443 arrives',
    shownDefault: DEFAULT_PORTS.httpsPort,
    read: wholeNumber(1, 65_535),
  },
  {
    flags: '--acme-url <url>',
    help: 'with --domain, the certificate authority',
    shownDefault: "Let's Encrypt",
    read: acmeUrl,
  },
  { flags: '--public-url <url>', help: "the room's address behind a proxy", read: publicUrl },
  {
    flags: '--allow-host <names>',
    help: 'more host names that browsers may open the room by',
    read: hostNames,
  },
  { flags: '--trust-proxy <addresses>', help: 'proxies whose X-Forwarded-For is believed', read: proxies },
  ...STORE_SETTINGS,
  {
    flags: '--wait-replicas <count>',
    help: 'replicas that must have a write before it is acknowledged',
    shownDefault: 0,
    read: wholeNumber(0, 16),
  },
  PLAYERS_FILE,
  { flags: '--legacy-hashes', help: 'write new passwords as unsalted SHA-256, for the console games' },
  { flags: '--no-registration', help: 'take no new accounts' },
  { flags: '--no-guests', help: 'let no guests play' },
  { flags: '--limit <name=value>', help: 'change a limit; may be repeated', read: limits },
  {
    flags: '--metrics-token <token>',
    help: 'open /metrics to whoever has this bearer token',
    read: nonEmpty,
  },
  { flags: '--log-level <level>', help: LOG_LEVELS.join(', '), shownDefault: 'info', read: logLevel },
  { flags: '--trace', help: 'log each step of each game' },
];

export function settingsOf(options: ServeOptions): Settings {
  const { limit, lan, share, domain, trustProxy = [] } = options;
  const given = Object.entries(options).filter(([name]) => Object.hasOwn(DEFAULT_SETTINGS, name));
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...(lan && { host: '0.0.0.0' }),
    ...(domain && { publicUrl: `https://${domain}` }),
    ...Object.fromEntries(given),
    limits: { ...DEFAULT_LIMITS, ...limit },
  };
  // Caddy and the tunnel run on this machine, and come in by the address that the room listens on.
  const own =
    isIP(settings.host) && !['0.0.0.0', '::', '127.0.0.1'].includes(settings.host) ? [settings.host] : [];
  return share || domain ? { ...settings, trustProxy: [...trustProxy, 'loopback', ...own] } : settings;
}

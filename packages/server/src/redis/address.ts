import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';

const FORMS =
  'redis://[USER:PASSWORD@]HOST[:PORT][/DB], rediss:// for TLS, or redis+sentinel://[USER:PASSWORD@]HOST:PORT,.../PRIMARY[/DB]';

const URL_PARTS = /^redis(s)?(\+sentinel)?:\/\/(?:([^:@/]*)(?::(.*))?@)?([^/?@]+)(?:\/([^?]*))?(?:\?(.*))?$/;

function hostAndPort(text: string, defaultPort: number): { host: string; port: number } {
  const { hostname, port } = new URL(`redis://${text}`);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: port ? Number(port) : defaultPort };
}

function read(url: string): RedisOptions | null {
  const [, tls, sentinel, user, password, hosts, path = '', query] = URL_PARTS.exec(url) ?? [];
  if (!hosts) return null;
  const segments = path.split('/').filter(Boolean).map(decodeURIComponent);
  const name = sentinel ? segments.shift() : undefined;
  if (segments.length > 1 || !/^\d*$/.test(segments[0] ?? '') || (sentinel && !name)) return null;
  const options: RedisOptions = { db: Number(segments[0] ?? 0) };
  if (user) options.username = decodeURIComponent(user);
  if (password) options.password = decodeURIComponent(password);
  if (!sentinel) {
    const { host, port } = hostAndPort(hosts, 6379);
    // Hosted Redis is often routed by the name in the handshake, which Node sends only when told to.
    return { ...options, host, port, ...(tls && { tls: isIP(host) ? {} : { servername: host } }) };
  }
  return {
    ...options,
    name,
    sentinels: hosts.split(',').map((host) => hostAndPort(host, 26379)),
    sentinelPassword: new URLSearchParams(query).get('sentinelPassword') ?? undefined,
    ...(tls && { tls: {}, enableTLSForSentinelMode: true, sentinelTLS: {} }),
    // Hearing of a failover from the sentinels keeps writes from going to a primary that has been replaced.
    failoverDetector: true,
  };
}

/** Reads a Redis URL. The error never repeats it, since it may hold a password. */
export function parseRedisUrl(url: string): RedisOptions {
  let options = null;
  try {
    options = read(url);
  } catch {
    // A bad port or escape is reported like any other mistake.
  }
  if (!options) throw new Error(`A Redis URL has the form ${FORMS}.`);
  return options;
}

/** Where Redis is, fit for a log. */
export const describeAddress = ({ path, sentinels, name, host, port }: RedisOptions): string =>
  path ? 'the data folder' : sentinels ? `the sentinels' primary ${name}` : `${host}:${port}`;

import type { IncomingMessage } from 'node:http';
import { refuse } from '@baize/rules';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../settings.js';

export const FOREIGN_ORIGIN = refuse(
  'foreign_origin',
  'Pages of another site may not use this room. If this is the room’s own address, start it with --public-url.',
);

/** One IPv6 customer has a whole /64, so that is what counts as an address. */
function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address.replace(/^::ffff:/, '');
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Returns what finds a request's address, believing X-Forwarded-For only as far as the named proxies go. */
export function addressFinder({ trustProxy }: Settings): (request: IncomingMessage) => string {
  const isTrusted = proxyaddr.compile(trustProxy);
  return (request) => networkOf(proxyaddr(request, isTrusted) || 'unknown');
}

/** Browsers name the page that a request comes from; programs name none, and have no visitor to abuse. */
export function isOwnOrigin({ headers }: IncomingMessage, { publicUrl }: Settings): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, origin } = new URL(headers.origin);
  return host === headers.host?.toLowerCase() || (publicUrl !== null && origin === new URL(publicUrl).origin);
}

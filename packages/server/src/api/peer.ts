import type { IncomingMessage } from 'node:http';
import { refuse } from '@baize/rules';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../base/settings.js';

export const FOREIGN_ORIGIN = refuse(
  'foreign_origin',
  'Pages of another site may not use this room. If this is the room’s own address, start it with --public-url.',
);

/** One IPv6 customer has a whole /64, so that is what counts as an address. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.kind() === 'ipv4'
    ? parsed.toString()
    : ipaddr.IPv6.networkAddressFromCIDR(`${parsed.toString()}/64`).toString();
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

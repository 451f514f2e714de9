import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../base/settings.js';

/** Some proxies write `192.0.2.1:50000` or `[2001:db8::1]:50000`, with a new port for each connection. */
const withoutPort = (address: string) => address.replace(/^\[(.*)\](?::\d+)?$|^([^:]*):\d+$/, '$1$2');

/** One IPv6 customer has a whole /64, so that is what counts as an address. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed.kind() === 'ipv4'
    ? parsed.toString()
    : ipaddr.IPv6.networkAddressFromCIDR(`${parsed.toString()}/64`).toString();
}

/** Returns what finds a request's address, believing X-Forwarded-For only as far as the named proxies go. */
export function addressFinder({ trustProxy }: Settings): (request: IncomingMessage) => string {
  const isNamed = proxyaddr.compile(trustProxy);
  const isTrusted = (address = '', hop: number) => isNamed(withoutPort(address), hop);
  return (request) => networkOf(withoutPort(proxyaddr(request, isTrusted) || ''));
}

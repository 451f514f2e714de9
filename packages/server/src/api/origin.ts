import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Settings } from '../base/settings.js';

/** Home networks put these after a machine's name, and nobody can register a name under them. */
const LOCAL_DOMAINS = ['local', 'lan', 'home', 'home.arpa', 'internal', 'localdomain'];
const MACHINE = hostname().toLowerCase();
const SHORT_NAME = MACHINE.replace(/\..*/, '');
const MACHINE_NAMES = [MACHINE, SHORT_NAME, ...LOCAL_DOMAINS.map((domain) => `${SHORT_NAME}.${domain}`)];

const FOREIGN_ORIGIN = refuse(
  'foreign_origin.page',
  'Pages of another site may not use this room. If this is the room’s own address, start it with --public-url.',
);

/**
 * Any site can point its own name at this machine, and its pages would then count as this room's (DNS rebinding).
 * So a name must be one that only the room's operator controls.
 */
function refusalOfName({ hostname }: URL, { host, publicUrl, allowHost }: Settings): Failure | null {
  const name = hostname.replace(/^\[|\]$|\.$/g, '');
  const own = [...MACHINE_NAMES, ...allowHost, host.toLowerCase(), publicUrl && new URL(publicUrl).hostname];
  if (isIP(name) || /(^|\.)localhost$/.test(name) || own.includes(name)) return null;
  return refuse(
    'foreign_origin.name',
    'This room does not know {name} as a name of its own. If it is one, start the room with --allow-host {name}, or with --public-url if it is the address for invitations.',
    { name },
  );
}

/** Browsers name the page that a request comes from; programs name none, and have no visitor to abuse. */
export function refusalOfOrigin({ headers }: IncomingMessage, settings: Settings): Failure | null {
  if (headers.origin === undefined) return null;
  if (!URL.canParse(headers.origin)) return FOREIGN_ORIGIN;
  const page = new URL(headers.origin);
  if (settings.publicUrl && page.origin === new URL(settings.publicUrl).origin) return null;
  return page.host === headers.host?.toLowerCase() ? refusalOfName(page, settings) : FOREIGN_ORIGIN;
}

/** A browser names no origin in a GET to its page's own host, so it is known by what else it sends. */
const isFromBrowser = ({ headers }: IncomingMessage) =>
  headers['user-agent']?.startsWith('Mozilla/') === true ||
  headers.accept?.includes('text/html') === true ||
  ['referer', 'sec-fetch-site'].some((name) => name in headers);

/** A proxy may send its own name for the room, such as that of an upstream. Nobody can register one of these. */
const isInnerName = (name: string) =>
  !name.replace(/\.$/, '').includes('.') || LOCAL_DOMAINS.some((domain) => name.endsWith(`.${domain}`));

/** For a browser's request that names no origin: a page being loaded, or what that page then reads. */
export function refusalOfHost(request: IncomingMessage, settings: Settings): Failure | null {
  const { origin, host } = request.headers;
  if (origin !== undefined || host === undefined || !isFromBrowser(request)) return null;
  if (!URL.canParse(`http://${host}`)) return FOREIGN_ORIGIN;
  const address = new URL(`http://${host}`);
  return settings.publicUrl && isInnerName(address.hostname) ? null : refusalOfName(address, settings);
}

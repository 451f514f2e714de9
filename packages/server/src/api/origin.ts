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
  'foreign_origin',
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
    'foreign_origin',
    `This room does not know ${name} as a name of its own. If it is one, start the room with --allow-host ${name}, or with --public-url if it is the address for invitations.`,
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

/**
 * For a browser that is about to load a page which would then be refused everything. Behind a proxy the Host header may
 * be the proxy's own invention, so there it says nothing.
 */
export function refusalOfPage({ headers }: IncomingMessage, settings: Settings): Failure | null {
  const address = `http://${headers.host}`;
  if (settings.publicUrl || !headers.accept?.includes('text/html') || !URL.canParse(address)) return null;
  return refusalOfName(new URL(address), settings);
}

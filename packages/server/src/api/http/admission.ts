import { isClosedRoom, type Reply, routeSchemas } from '@baize/protocol';
import type { Request } from 'express';
import { identify } from '../../accounts/sessions.js';
import { readControls } from '../../redis/room-controls.js';
import { UNAVAILABLE } from '../../redis/store.js';
import { refusalOfHost, refusalOfOrigin } from '../origin.js';
import { addressFinder } from '../peer.js';
import type { Services } from '../services.js';
import { browserOf } from './browser-cookie.js';
import type { Visitor } from './handling.js';

/** The ways in. They have limits of their own, which tell a pupil who floods them from the rest of the class. */
const ENTRANCES = ['post sessions', 'post accounts', 'post guests'];
/** It is answered from memory, even while Redis is away. */
const ROOM = 'get room';

const kindOf = (method = '', path = '') => `${method} ${path.split('/')[2]}`.toLowerCase();
const KINDS = new Set(Object.keys(routeSchemas).map((route) => kindOf(...route.split(' '))));

export const bearerToken = ({ headers }: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/**
 * Returns what finds out who a request is from, and charges them for it: an account if it has a session, and otherwise
 * its address, for each kind of request apart.
 */
export function requestAdmission(node: Services): (request: Request) => Promise<Reply<{ visitor: Visitor }>> {
  const { store, settings, throttles, heartbeat, info } = node;
  const addressOf = addressFinder(settings);

  /** A dead token is no reason to refuse a way in, or to keep back what anyone may know of the room. */
  async function identifyFor(kind: string, token: string | undefined): ReturnType<typeof identify> {
    if (kind !== ROOM) return identify(node, ENTRANCES.includes(kind) ? null : token);
    const identified = await identify(node, isClosedRoom(info) && heartbeat.available ? token : null);
    return identified.ok ? identified : { ok: true, caller: null };
  }

  return async (request) => {
    const foreign = refusalOfOrigin(request, settings) ?? refusalOfHost(request, settings);
    if (foreign) return foreign;
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    if (method !== 'GET' && !heartbeat.available) return UNAVAILABLE;
    const address = addressOf(request);
    const kind = kindOf(method, request.baseUrl + request.path);
    const identified = await identifyFor(kind, bearerToken(request));
    const browser = browserOf(request);
    const accountId = identified.ok && identified.caller?.account.id;
    const payer = accountId
      ? { key: accountId }
      : { key: `${address} ${KINDS.has(kind) ? kind : ''}`, browser };
    const refusal = ENTRANCES.includes(kind) ? null : await throttles.requests.take(payer);
    if (refusal) return refusal;
    if (!identified.ok) return identified;
    const { caller } = identified;
    const isStranger = !caller && isClosedRoom(kind === ROOM ? info : await readControls(store, settings));
    return { ok: true, visitor: { address, browser, caller, isStranger } };
  };
}

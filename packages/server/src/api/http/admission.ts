import { type Reply, routeSchemas } from '@baize/protocol';
import type { Request } from 'express';
import { identify } from '../../accounts/sessions.js';
import { UNAVAILABLE } from '../../redis/store.js';
import { refusalOfOrigin } from '../origin.js';
import { addressFinder } from '../peer.js';
import type { Services } from '../services.js';
import { browserOf } from './browser-cookie.js';
import type { Visitor } from './handling.js';

/** The ways in. They have limits of their own, which tell a pupil who floods them from the rest of the class. */
const ENTRANCES = ['post sessions', 'post accounts', 'post guests'];
/** A dead token that is sent along with one of these is no reason to refuse. */
const WITHOUT_SESSION = [...ENTRANCES, 'get room'];

const kindOf = (method = '', path = '') => `${method} ${path.split('/')[2]}`.toLowerCase();
const KINDS = new Set(Object.keys(routeSchemas).map((route) => kindOf(...route.split(' '))));

export const bearerToken = ({ headers }: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/**
 * Returns what finds out who a request is from, and charges them for it: an account if it has a session, and otherwise
 * its address, for each kind of request apart.
 */
export function requestAdmission(node: Services): (request: Request) => Promise<Reply<{ visitor: Visitor }>> {
  const { settings, throttles, heartbeat } = node;
  const addressOf = addressFinder(settings);
  return async (request) => {
    const foreign = refusalOfOrigin(request, settings);
    if (foreign) return foreign;
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    if (method !== 'GET' && !heartbeat.available) return UNAVAILABLE;
    const address = addressOf(request);
    const kind = kindOf(method, request.baseUrl + request.path);
    const token = WITHOUT_SESSION.includes(kind) ? null : bearerToken(request);
    const identified = await identify(node, token);
    const browser = browserOf(request);
    const accountId = identified.ok && identified.caller?.account.id;
    const payer = accountId
      ? { key: accountId }
      : { key: `${address} ${KINDS.has(kind) ? kind : ''}`, browser };
    const refusal = ENTRANCES.includes(kind) ? null : await throttles.requests.take(payer);
    return (
      refusal ??
      (identified.ok ? { ok: true, visitor: { address, browser, caller: identified.caller } } : identified)
    );
  };
}

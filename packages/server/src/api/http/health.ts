import { refuse } from '@baize/rules';
import { type Request, Router } from 'express';
import type { Services } from '../services.js';
import { isLoopback, type Settings } from '../../base/settings.js';
import { isSameSecret } from '../../tables/access.js';
import { bearerToken } from './admission.js';
import { sendFailure } from './api.js';

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

/** With a token, whoever has it. Without, only this machine, and not if a proxy on it may be passing others on. */
function mayReadMetrics(request: Request, { metricsToken, trustProxy }: Settings): boolean {
  if (metricsToken) return isSameSecret(bearerToken(request) ?? '', metricsToken);
  const isProxied = trustProxy.length > 0 || PROXY_HEADERS.some((name) => name in request.headers);
  const isForOthers = !isLoopback(request.hostname?.replace(/^\[|\]$/g, '') ?? '');
  return isLoopback(request.socket.remoteAddress ?? '') && !isProxied && !isForOthers;
}

export function healthRouter(node: Services): Router {
  const router = Router();
  // Clients ask this to learn that the network is back. A connection kept from before the break could not tell them.
  router.get('/healthz', (_request, response) => void response.set('Connection', 'close').json({ ok: true }));
  router.get('/readyz', (_request, response) => {
    if (node.heartbeat.available && !node.draining) return void response.json({ ok: true });
    const reason = node.draining ? 'This node is shutting down.' : node.heartbeat.trouble;
    response.status(503).json(refuse('unavailable.not_ready', '{reason}', { reason }));
  });
  router.get('/metrics', async (request, response) => {
    if (mayReadMetrics(request, node.settings)) {
      response.type(node.metrics.registry.contentType).send(await node.metrics.text());
    } else {
      sendFailure(
        node,
        response,
        refuse('login_required.metrics', 'Metrics need the token given with --metrics-token.'),
      );
    }
  });
  return router;
}

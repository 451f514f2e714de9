import { extname, sep } from 'node:path';
import { refuse } from '@baize/rules';
import express, { type Express, type RequestHandler, Router } from 'express';
import staticCompressed from 'express-static-gzip';
import helmet from 'helmet';
import { refusalOfHost } from '../origin.js';
import type { Services } from '../services.js';
import { apiRouter, errorHandler, sendFailure } from './api.js';
import { markBrowser } from './browser-cookie.js';
import { healthRouter } from './health.js';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Helmet's own policy would upgrade requests to https, and so blank the page on a plain-http LAN address. */
const securityHeadersFor = (isHttps: boolean) =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Browsers ignore these two on plain http, and complain in the console.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });

function securityHeaders(settings: Services['settings']): RequestHandler {
  const [plain, secure] = [securityHeadersFor(false), securityHeadersFor(true)];
  return (request, response, next) =>
    (settings.publicUrl?.startsWith('https:') ? secure : plain)(request, response, next);
}

/** People's bots run in this frame. It has no origin, and so no storage, and it can reach no address. */
const SANDBOX = {
  path: '/sandbox.html',
  policy:
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:; frame-ancestors 'self'",
};

function pageRouter({ settings }: Services, root: string): Router {
  const router = Router();
  router.use((request, response, next) => {
    const refusal = refusalOfHost(request, settings);
    if (refusal) response.status(403).type('text').send(refusal.message);
    else next();
  });
  router.use(markBrowser);
  router.get(SANDBOX.path, (_request, response, next) => {
    response.set('Content-Security-Policy', SANDBOX.policy);
    // The sandbox's probe asks for this page, and must be able to tell if it gets it.
    response.set('Cross-Origin-Resource-Policy', 'cross-origin');
    next();
  });
  const setHeaders = (response: { setHeader(name: string, value: string): unknown }, path: string) => {
    const isHashed = path.includes(`${sep}assets${sep}`, root.length - 1);
    response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
  const files = staticCompressed(root, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { setHeaders },
  });
  // No file's name has an escape in it. Such an address is the page's to explain, even if it cannot be decoded.
  router.use((request, response, next) =>
    request.path.includes('%') ? next() : files(request, response, next),
  );
  // Every other address is one of the page's own. A login may hold a dot; otherwise that marks a missing file.
  router.get(/^/, ({ path }, response, next) => {
    if (extname(path) && !path.startsWith('/players/')) return next();
    response.sendFile('index.html', { root, headers: { 'Cache-Control': 'no-cache' } });
  });
  return router;
}

export function createApp(node: Services, webRoot: string | null): Express {
  const app = express();
  app.use(securityHeaders(node.settings), healthRouter(node), apiRouter(node));
  if (webRoot) app.use(pageRouter(node, webRoot));
  app.use((_request, response) =>
    sendFailure(node, response, refuse('not_found.address', 'There is nothing at this address.')),
  );
  app.use(errorHandler(node));
  return app;
}

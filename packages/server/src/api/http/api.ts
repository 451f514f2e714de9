import { ERROR_STATUS, type Failure, INVITE_HEADER, parse, type Route, routeSchemas } from '@baize/protocol';
import { refuse } from '@baize/rules';
import express, { type ErrorRequestHandler, type Request, type Response, Router } from 'express';
import { CLOSED_ROOM } from '../../accounts/strangers.js';
import { failureOf } from '../../base/failures.js';
import { MAX_BODY_BYTES, MAX_CODE_BODY_BYTES, MAX_STAFF_BODY_BYTES } from '../../base/limits.js';
import type { Services } from '../services.js';
import { requestAdmission } from './admission.js';
import { Download } from './download.js';
import { handlersFor } from './handlers.js';
import type { Visitor } from './handling.js';
import { staffHandlersFor } from './staff/handlers.js';
import type { Staff } from './staff/handling.js';
import { checkRole } from './staff/role-check.js';

/** Every other route refuses a stranger. Those of tables and hands check an invitation or a contest's table themselves. */
const OPEN_TO_STRANGERS = new Set<Route>([
  'GET /api/room',
  'POST /api/sessions',
  'POST /api/accounts',
  'POST /api/guests',
  'POST /api/staff-link',
  'GET /api/contests/:code',
  'GET /api/contests/:code/chat',
  'GET /api/contests/:code/series',
  'GET /api/contests/:code/rounds/:round',
  'GET /api/contests/:code/results.csv',
  'GET /api/tables/:id',
  'GET /api/tables/:id/csv',
  'GET /api/hands',
  'GET /api/hands/:id',
  'GET /api/hands/:id/phh',
  'GET /api/hands/:id/pokerstars',
]);

/** What the first steps have found out about a request. */
interface Admitted {
  visitor: Visitor;
  staff?: Staff;
}

const isFailure = (answer: unknown): answer is Failure => (answer as Partial<Failure> | null)?.ok === false;

export function sendFailure({ metrics }: Services, response: Response, failure: Failure): void {
  metrics.refusals.inc({ code: failure.code });
  if (failure.retryAfterMs) response.set('Retry-After', String(Math.ceil(failure.retryAfterMs / 1000)));
  response.status(ERROR_STATUS[failure.code]).json(failure);
}

/** Express and its body parser mark what is the client's fault with a status. */
export const errorHandler =
  (node: Services): ErrorRequestHandler =>
  (error: { status?: number; type?: string; limit?: number }, _request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500, type, limit = MAX_BODY_BYTES } = error;
    const failure = (): Failure => {
      if (status === 413)
        return refuse('too_large.body', 'A body may hold {limit} bytes at most.', { limit });
      if (status >= 500) return failureOf(error, node.log);
      return type === 'entity.parse.failed'
        ? refuse('invalid_request.json', 'The body is not valid JSON.')
        : refuse('invalid_request.unreadable', 'The request cannot be read.');
    };
    sendFailure(node, response, failure());
  };

/** The routes under `/api`: each request is checked, parsed and identified here, and then handed to its handler. */
export function apiRouter(node: Services): Router {
  const admit = requestAdmission(node);
  const handlers = handlersFor(node) as Record<Route, (input: unknown, visitor: Visitor) => unknown>;
  const staffHandlers = staffHandlersFor(node) as Record<Route, (input: unknown, staff: Staff) => unknown>;

  function answer(route: Route, request: Request, { visitor, staff }: Admitted): unknown {
    if (visitor.isStranger && !OPEN_TO_STRANGERS.has(route)) return CLOSED_ROOM;
    const reads = route.startsWith('GET');
    const input = parse(
      routeSchemas[route],
      reads
        ? { invite: request.get(INVITE_HEADER), ...request.query, ...request.params }
        : (request.body ?? {}),
    );
    if (!input.ok) return input;
    return staff ? staffHandlers[route](input.data, staff) : handlers[route](input.data, visitor);
  }

  const router = Router();
  router.use('/api', async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    const admitted = await admit(request);
    if (!admitted.ok) return sendFailure(node, response, admitted);
    response.locals.visitor = admitted.visitor;
    next();
  });
  router.use('/api/staff', (_request, response, next) => {
    const checked = checkRole(node, response.locals.visitor as Visitor);
    if (!checked.ok) return sendFailure(node, response, checked);
    response.locals.staff = checked.staff;
    next();
  });
  // A body is JSON whatever its content type says, so that `curl -d` works.
  router.use('/api/staff', express.json({ limit: MAX_STAFF_BODY_BYTES, type: () => true }));
  router.use('/api/me/bots/save', express.json({ limit: MAX_CODE_BODY_BYTES, type: () => true }));
  router.use('/api', express.json({ limit: MAX_BODY_BYTES, type: () => true }));
  for (const route of Object.keys(routeSchemas) as Route[]) {
    const [method, path] = route.split(' ') as [string, string];
    router[method.toLowerCase() as 'get' | 'post' | 'patch' | 'delete'](path, async (request, response) => {
      const result = await answer(route, request, response.locals as Admitted);
      if (isFailure(result)) sendFailure(node, response, result);
      else if (result === null) response.status(204).end();
      else if (result instanceof Download)
        response.attachment(result.fileName).type(result.type).send(result.text);
      else response.json(result);
    });
  }
  router.use('/api', (_request, response) =>
    sendFailure(node, response, refuse('not_found.route', 'There is no such route.')),
  );
  return router;
}

import { type Failure, INVITE_HEADER, type Route, type RouteInput, type RouteOutput } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { BaizeError, hasCode, unreachable } from './error.js';

/** A write may queue behind a class's passwords being hashed. A read that takes long has met no room. */
const TIMEOUT_MS = { read: 8000, write: 30_000 };
/** These may hold thousands of hands, and get as long as a write. */
const OWN_HANDS = /^\/api\/me\/.*\/(phh|pokerstars)$/;
/** `unavailable` changed nothing, and behind a balancer the next try may well meet a node that works. */
const UNAVAILABLE = { tries: 8, pauseMs: 150 };

export interface Endpoint {
  url: string;
  token?: string | null | undefined;
}

export function originOf(url: string): string {
  try {
    if (/^https?:\/\//i.test(url)) return new URL(url).origin;
  } catch {
    // Reported below, as any other text that is no address.
  }
  throw new BaizeError(
    refuse(
      'invalid_request.address',
      '"{url}" is not a room\'s address, which looks like http://127.0.0.1:3000.',
      { url },
    ),
  );
}

/** Calls one of the room's HTTP routes. A refusal is thrown as a `BaizeError`. */
export async function request<Name extends Route>(
  endpoint: Endpoint,
  route: Name,
  input: RouteInput<Name>,
): Promise<RouteOutput[Name]> {
  for (let tries = 1; ; tries++) {
    try {
      return await requestOnce(endpoint, route, input);
    } catch (error) {
      if (!hasCode(error, 'unavailable') || tries === UNAVAILABLE.tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, UNAVAILABLE.pauseMs));
    }
  }
}

async function requestOnce<Name extends Route>(
  { url, token }: Endpoint,
  route: Name,
  input: RouteInput<Name>,
): Promise<RouteOutput[Name]> {
  const [method = '', pattern = ''] = route.split(' ');
  const fields = new Map(Object.entries(input as object).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => {
    const value = encodeURIComponent(String(fields.get(name)));
    fields.delete(name);
    return value;
  });
  const target = new URL(path, originOf(url));
  const headers: Record<string, string> = {
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const patience = new AbortController();
  const init: RequestInit = { method, headers, signal: patience.signal };
  if (method === 'GET') {
    for (const [name, value] of fields) {
      if (name === 'invite') headers[INVITE_HEADER] = encodeURIComponent(String(value));
      else target.searchParams.set(name, String(value));
    }
  } else {
    headers['content-type'] = 'application/json';
    init.body = JSON.stringify(Object.fromEntries(fields));
  }

  // Node's fetch can hang on a connection that is closed at once, and `AbortSignal.timeout` would not keep it awake.
  const timer = setTimeout(
    () => patience.abort(),
    method === 'GET' && !OWN_HANDS.test(pattern) ? TIMEOUT_MS.read : TIMEOUT_MS.write,
  );
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(target, init);
    const isFile = response.ok && response.headers.has('content-disposition');
    body = response.status === 204 ? null : await (isFile ? response.text() : response.json());
  } catch {
    throw unreachable(url);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return body as RouteOutput[Name];
  const { code, message } = (body ?? {}) as Partial<Failure>;
  throw typeof code === 'string' && typeof message === 'string'
    ? new BaizeError(body as Failure)
    : unreachable(url);
}

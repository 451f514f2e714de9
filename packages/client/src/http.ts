import type { Failure, Route, RouteInput, RouteOutput } from '@baize/protocol';
import { BaizeError, unreachable } from './error.js';

const TIMEOUT_MS = 30_000;

export interface Endpoint {
  url: string;
  token?: string | null | undefined;
}

/** Calls one of the room's HTTP routes. A refusal is thrown as a `BaizeError`. */
export async function request<Name extends Route>(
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
  const target = new URL(path, url);
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const init: RequestInit = { method, headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
  if (method === 'GET') {
    for (const [name, value] of fields) target.searchParams.set(name, String(value));
  } else {
    headers['content-type'] = 'application/json';
    init.body = JSON.stringify(Object.fromEntries(fields));
  }

  let response: Response;
  let body: unknown;
  try {
    response = await fetch(target, init);
    body = response.status === 204 ? null : await response.json();
  } catch {
    throw unreachable(url);
  }
  if (response.ok) return body as RouteOutput[Name];
  throw typeof (body as Partial<Failure> | null)?.code === 'string'
    ? new BaizeError(body as Failure)
    : unreachable(url);
}

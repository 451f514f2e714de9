// A cookie that tells apart the browsers behind one address, for the limits alone.
import type { Request, RequestHandler } from 'express';
import { randomId } from '../../base/ids.js';

const NAME = 'baize-browser';
const LIFE_MS = 365 * 24 * 60 * 60 * 1000;
const COOKIE = new RegExp(`(?:^|; )${NAME}=(\\w{16})(?=;|$)`, 'g');

/** Null for a program. A script in the page cannot change the cookie but can add a namesake, so two count as none. */
export function browserOf({ headers }: Request): string | null {
  const [first, second] = (headers.cookie ?? '').matchAll(COOKIE);
  return second ? null : (first?.[1] ?? null);
}

/** Gives the cookie to a browser that loads the page. */
export const markBrowser: RequestHandler = (request, response, next) => {
  if (request.headers.accept?.includes('text/html') && !request.headers.cookie?.includes(`${NAME}=`))
    response.cookie(NAME, randomId(16), { httpOnly: true, sameSite: 'lax', maxAge: LIFE_MS });
  next();
};

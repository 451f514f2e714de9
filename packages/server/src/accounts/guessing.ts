import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Throttles } from '../throttles.js';
import { foldLogin } from './account.js';
import { isHashingBacklogged, passwordMatches } from './passwords.js';

const MAX_WAITING_PER_LOGIN = 100;

export const WRONG_PASSWORD = refuse('wrong_password', 'That login or password is wrong.');
export const CROWDED: Failure = {
  ...refuse('rate_limited', 'Too many are logging in at once. Try again.'),
  retryAfterMs: 2000,
};

interface Attempt {
  login: string;
  password: string;
  address: string;
}

/** An attempt counts as wrong until it proves right, so that guesses sent together cannot outrun the count. */
async function tryPassword(
  throttles: Throttles,
  { login, password, address }: Attempt,
  stored?: string,
): Promise<Failure | null> {
  const counts = [
    [throttles.passwordsByLoginAndAddress, `${address} ${login}`],
    [throttles.passwordsByAddress, address],
    [throttles.passwordsByLogin, login],
  ] as const;
  for (const [throttle, key] of counts) {
    const refusal = await throttle.take(key);
    if (refusal) return refusal;
  }
  if (!stored || !(await passwordMatches(stored, password))) return WRONG_PASSWORD;
  await Promise.all(counts.map(([throttle, key]) => throttle.giveBack(key)));
  return null;
}

/** One login's attempts take turns, or many right ones at once would look like as many wrong ones. */
const queues = new Map<string, { inTurn: LimitFunction; length: number }>();

/** Checks a password against a stored hash, slowing down whoever keeps getting it wrong. */
export async function checkPassword(
  throttles: Throttles,
  attempt: Attempt,
  stored: string | undefined,
): Promise<Failure | null> {
  const login = foldLogin(attempt.login);
  const queue = queues.get(login) ?? { inTurn: pLimit(1), length: 0 };
  if (isHashingBacklogged() || queue.length >= MAX_WAITING_PER_LOGIN) return CROWDED;
  queues.set(login, queue);
  queue.length += 1;
  try {
    return await queue.inTurn(() => tryPassword(throttles, { ...attempt, login }, stored));
  } finally {
    if (--queue.length === 0) queues.delete(login);
  }
}

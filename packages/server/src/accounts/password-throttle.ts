import { foldLogin } from '@baize/players-dat';
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { KeyedQueue } from '../base/keyed-queue.js';
import type { Throttles } from '../redis/throttles.js';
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

const lines = new KeyedQueue(MAX_WAITING_PER_LOGIN);

/** Runs one login's slow hashing a piece at a time, so that it cannot crowd out everybody else's. */
export async function inTurnOf<Result>(
  login: string,
  work: () => Promise<Result>,
): Promise<Result | Failure> {
  return isHashingBacklogged() ? CROWDED : (lines.join(foldLogin(login), work) ?? CROWDED);
}

/**
 * Checks a password against a stored hash, slowing down whoever keeps getting it wrong. One login's attempts take
 * turns, or many right ones at once would look like as many wrong ones.
 */
export const checkPassword = (
  throttles: Throttles,
  attempt: Attempt,
  stored: string | undefined,
): Promise<Failure | null> =>
  inTurnOf(attempt.login, () =>
    tryPassword(throttles, { ...attempt, login: foldLogin(attempt.login) }, stored),
  );

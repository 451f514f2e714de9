import { foldLogin } from '@baize/players-dat';
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { KeyedQueue } from '../base/keyed-queue.js';
import type { Peer } from '../redis/throttle.js';
import type { Throttles } from '../redis/throttles.js';
import { CROWDED, inTurnOfLogin, inTurnOfSender } from './hashing-turns.js';
import { passwordMatches } from './passwords.js';

const MAX_WAITING = 100;

export const WRONG_PASSWORD = refuse('wrong_password', 'That login or password is wrong.');
const WRONG_AGAIN = refuse(
  'rate_limited',
  'Too many wrong passwords, and that one was wrong too. The right one still works, after a short wait.',
);

interface Attempt {
  /** As the account spells it, if there is one. */
  login: string;
  password: string;
  peer: Peer;
  /** Whether the right password has come from this browser before. */
  isKnownBrowser?: boolean;
}

const repeats = new KeyedQueue(MAX_WAITING);

function tryPassword(
  { passwordsByLoginAndAddress, passwordsByLogin, passwordsByAddress }: Throttles,
  { login, password, peer, isKnownBrowser = false }: Attempt,
  stored: string | undefined,
): Promise<Failure | null> {
  const { address, browser } = peer;
  // Guesses are counted against the password that they were at, so setting a new one lifts every wait.
  const target = `${foldLogin(login)} ${stored}`;
  // Guesses at nobody must not take up the line that the address's real log-ins wait in.
  const neverWait = !stored;
  const isWrong = (refusal: Failure | null) =>
    refusal?.message === WRONG_AGAIN.message || refusal === WRONG_PASSWORD;
  const matches = (hash: string) =>
    inTurnOfLogin('check', peer, login, () =>
      inTurnOfSender('check', peer, () => passwordMatches(hash, password)),
    );
  const verify = async (retryAfterMs: number) => {
    const matched = stored ? await matches(stored) : false;
    if (matched) return matched === true ? null : matched;
    return retryAfterMs > 0 ? { ...WRONG_AGAIN, retryAfterMs } : WRONG_PASSWORD;
  };

  const counts = [
    [passwordsByLoginAndAddress, { key: `${address} ${target}`, browser, isKnownBrowser, neverWait }],
    [passwordsByLogin, { key: target, browser, isKnownBrowser, neverWait }],
    [passwordsByAddress, { key: address, member: stored && target, browser, isKnownBrowser, neverWait }],
  ] as const;
  const chargeFrom = (index: number, overForMs: number): Promise<Failure | null> => {
    const [throttle, payer] = counts[index] ?? [];
    return throttle && payer
      ? throttle.charge(payer, (ms) => chargeFrom(index + 1, Math.max(ms, overForMs)), isWrong)
      : verify(overForMs);
  };
  return chargeFrom(0, 0);
}

/**
 * Checks a password against a stored hash, slowing down whoever keeps getting it wrong. Attempts that are the same take
 * turns, or many right ones at once would look like as many wrong ones.
 */
export async function checkPassword(
  throttles: Throttles,
  attempt: Attempt,
  stored: string | undefined,
): Promise<Failure | null> {
  const key = JSON.stringify([attempt.login, attempt.password]);
  return repeats.join(key, () => tryPassword(throttles, attempt, stored)) ?? CROWDED;
}

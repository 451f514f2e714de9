import { foldLogin } from '@baize/players-dat';
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Throttles } from './table.js';
import type { Peer } from './throttle.js';

export const WRONG_PASSWORD = refuse('wrong_password', 'That login or password is wrong.');
const WRONG_AGAIN = refuse(
  'rate_limited.wrong_again',
  'Too many wrong passwords, and that one was wrong too. The right one still works, after a short wait.',
);

interface Attempt {
  /** As the account spells it, if there is one. */
  login: string;
  password: string;
  /** The account's, if there is one. */
  hash: string | undefined;
  peer: Peer;
  /** Whether the right password has come from this browser before. */
  isKnownBrowser?: boolean;
}

type Matches = (hash: string, password: string) => Promise<boolean>;

const isWrong = (refusal: Failure | null) =>
  refusal?.key === WRONG_PASSWORD.key || refusal?.key === WRONG_AGAIN.key;

/**
 * The key of a sender's line for hashing. Each browser is a sender, and so are all of an address's programs together.
 * Checking passwords and setting them have lines apart, so that a flood of new accounts delays no log-in.
 */
export const senderOfHashes = (purpose: 'check' | 'set', { address, browser }: Peer): string =>
  `${purpose} ${address} ${browser}`;

/** The key of the line in which a sender's work on one login waits, so that it holds one place in the sender's. */
export const senderOfLogin = (purpose: 'check' | 'set', peer: Peer, login: string): string =>
  `${senderOfHashes(purpose, peer)} ${foldLogin(login)}`;

function tryPassword(throttles: Throttles, attempt: Attempt, matches: Matches): Promise<Failure | null> {
  const { login, password, hash, peer, isKnownBrowser = false } = attempt;
  const { address, browser } = peer;
  // Guesses are counted against the password that they were at, so setting a new one lifts every wait.
  const target = `${foldLogin(login)} ${hash}`;
  // Guesses at nobody must not take up the line that the address's real log-ins wait in.
  const payer = { browser, isKnownBrowser, neverWait: !hash };

  async function verify(retryAfterMs: number): Promise<Failure | null> {
    const matched =
      hash &&
      (await throttles.workOnLogin.join(senderOfLogin('check', peer, login), () =>
        throttles.hashes.join(senderOfHashes('check', peer), () => matches(hash, password)),
      ));
    if (matched) return matched === true ? null : matched;
    return retryAfterMs > 0 ? { ...WRONG_AGAIN, retryAfterMs } : WRONG_PASSWORD;
  }

  const counts = [
    [throttles.passwordsByLoginAndAddress, { ...payer, key: `${address} ${target}` }],
    [throttles.passwordsByLogin, { ...payer, key: target }],
    [throttles.passwordsByAddress, { ...payer, key: address, member: hash && target }],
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
 * Checks a password, slowing down whoever keeps getting it wrong. Attempts that are the same take turns, or many right
 * ones at once would look like as many wrong ones.
 */
export const refusalOfPassword = (
  throttles: Throttles,
  attempt: Attempt,
  matches: Matches,
): Promise<Failure | null> =>
  throttles.repeatedLogIns.join(JSON.stringify([attempt.login, attempt.password]), () =>
    tryPassword(throttles, attempt, matches),
  );

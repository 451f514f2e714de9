// Hashing a password is slow on purpose. These lines keep one person's hashes from crowding out everybody else's.
import { foldLogin } from '@baize/players-dat';
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { KeyedQueue } from '../base/keyed-queue.js';
import type { Peer } from '../redis/throttle.js';
import { isHashingBacklogged } from './passwords.js';

export const CROWDED: Failure = {
  ...refuse('rate_limited', 'Too many are logging in at once. Try again.'),
  retryAfterMs: 2000,
};

/** Checking passwords and setting them have lines apart, so that a flood of new accounts delays no log-in. */
type Purpose = 'check' | 'set';

const byLogin = new KeyedQueue(100);
const bySender = new KeyedQueue(1000);

/** Each browser is a sender, and so are all of an address's programs together. */
const lineOf = (purpose: Purpose, { address, browser }: Peer) => `${purpose} ${address} ${browser}`;

/** Runs a sender's work on one login a piece at a time, so that the login holds one place in the sender's line. */
export const inTurnOfLogin = async <Result>(
  purpose: Purpose,
  peer: Peer,
  login: string,
  work: () => Promise<Result>,
): Promise<Result | Failure> => byLogin.join(`${lineOf(purpose, peer)} ${foldLogin(login)}`, work) ?? CROWDED;

/** Runs a sender's hashes one at a time, so that senders take turns. */
export const inTurnOfSender = async <Result>(
  purpose: Purpose,
  peer: Peer,
  hash: () => Promise<Result>,
): Promise<Result | Failure> =>
  isHashingBacklogged() ? CROWDED : (bySender.join(lineOf(purpose, peer), hash) ?? CROWDED);

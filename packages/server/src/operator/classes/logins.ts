import { createHmac } from 'node:crypto';
import { shown } from '@baize/players-dat';
import { fields } from '@baize/protocol';
import { itemAt, lookalikeKeys, refuse } from '@baize/rules';
import { checkNewLogin } from '../../accounts/names.js';
import { Refused } from '../../base/failures.js';
import { readEpoch } from '../../players-file/account-rows.js';
import type { Store } from '../../redis/store.js';
import { checked } from '../staff/logged-edit.js';

const wordsIn = (text: string) => text.trim().split(/\s+/);

/** No pair of these says anything unkind, or anything of a person's looks. */
const QUALITIES = wordsIn(`
  Able Agile Alert Amber Bold Brave Breezy Bright Brisk Calm Cheery Clever Cosmic Cosy Daring Eager Epic Fair Fleet
  Gentle Glad Golden Grand Handy Happy Hardy Honest Jolly Keen Kind Lively Loyal Lucky Lunar Merry Mighty Misty Neat
  Nimble Noble Plucky Polar Polite Proud Quick Rapid Ready Royal Sharp Silver Smart Snowy Solar Speedy Starry Steady
  Sunny Super Swift Tidy True Warm Wise Witty`);
const ANIMALS = wordsIn(`
  Alpaca Badger Bear Bee Bison Cheetah Condor Crane Cricket Deer Dolphin Dove Dragon Eagle Egret Elk Falcon Finch
  Firefly Fox Gazelle Gecko Hare Hawk Heron Husky Ibex Ibis Jaguar Kestrel Koala Lark Lemur Leopard Lion Llama Lynx
  Marten Moose Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Parrot Pelican Penguin Puffin Puma Raven Robin Salmon
  Seal Sparrow Stork Swan Tiger Toucan Turtle Wolf Wren`);

/** By then the room has taken most pairs, and a number follows the words. */
const PLAIN_TRIES = 8;

/**
 * Like `BraveOtter`. Logins are public, so one must give nothing of the name away. It is drawn by the name and a secret of
 * the room's, so that a preview and the enrolment that follows agree.
 */
function drawLogin(secret: string, name: string, attempt: number): string {
  const bytes = createHmac('sha256', secret).update(`${attempt} ${name}`).digest();
  const pick = (words: string[], at: number) => itemAt(words, bytes.readUInt16BE(at) % words.length);
  const number = attempt < PLAIN_TRIES ? '' : 100 + (bytes.readUInt16BE(4) % 300);
  return `${pick(QUALITIES, 0)}${pick(ANIMALS, 2)}${number}`;
}

export interface LoginWish {
  name: string;
  /** What the teacher typed in place of a made-up one. */
  login?: string | null | undefined;
}

/** A login for each person, which neither an account nor another of them has or could be taken for. */
export async function freeLogins(store: Store, people: LoginWish[]): Promise<string[]> {
  const secret = await readEpoch(store);
  const chosen = new Set<string>();
  async function claim(login: string): Promise<boolean> {
    const keys = lookalikeKeys(login);
    if (keys.some((key) => chosen.has(key)) || !(await checkNewLogin(store, login)).ok) return false;
    for (const key of keys) chosen.add(key);
    return true;
  }

  const logins = people.map(({ login }) => login && checked(fields.newLogin, login, 'login'));
  for (const login of logins) {
    if (!login || (await claim(login))) continue;
    const params = { login: shown(login) };
    throw new Refused(
      refuse('login_taken.typed', 'The login {login} is taken, or looks like one that is.', params),
    );
  }
  const attempts = new Map<string, number>();
  for (const [at, { name }] of people.entries()) {
    while (!logins[at]) {
      const attempt = attempts.get(name) ?? 0;
      attempts.set(name, attempt + 1);
      const login = drawLogin(secret, name, attempt);
      if (await claim(login)) logins[at] = login;
    }
  }
  return logins.map(String);
}

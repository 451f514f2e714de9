import { connect, request, type Room } from '@baize/client';
import type { ContestAddress } from '../terminal/address.js';
import { Keyboard } from '../terminal/keyboard.js';
import { tellNotices } from '../terminal/notices.js';
import { followConnection, isRefusal, knock, leaveRoom, screenOf, type Terminal } from '../terminal/visit.js';
import { LiveBot } from './live-bot.js';
import { playInContest } from './live-contest.js';
import { playAtTable, type TableChoice } from './live-table.js';
import type { LiveSession } from './live-session.js';
import type { BotSource } from './source.js';

/** Nobody may be there to start a bot again, so it waits for a server longer than a person would. */
const PATIENCE_MS = 10 * 60_000;

export interface LiveOptions extends TableChoice {
  url: string;
  name: string;
  /** The account to play as, instead of a new guest. */
  login?: string;
  contest?: ContestAddress;
  delayMs: number;
}

/** Finds the table or contest before an account is made, so that a typing mistake leaves none behind. */
async function enterAsGuest({ url, name, table, contest }: LiveOptions): Promise<Room> {
  await knock(url);
  if (contest) await request({ url }, 'GET /api/contests/:code', { code: contest.code, limit: 1 });
  if (table) await request({ url }, 'GET /api/tables/:id', { id: table.id, invite: table.invite });
  return connect(url, { guest: true, bot: true, name }).catch((error: unknown) => {
    // The name is all that the user has a say in here.
    throw isRefusal(error, 'invalid_request')
      ? new Error(`${error.message} Give the bot another name with --name.`)
      : error;
  });
}

async function logIn({ url }: LiveOptions, login: string, keyboard: Keyboard): Promise<Room> {
  await knock(url);
  return connect(url, {
    login,
    password: await keyboard.ask('Enter Password> ', { hidden: true }),
    bot: true,
  });
}

function inBotsTerms(error: unknown): unknown {
  const advice = 'To play as your own account, add --login.';
  if (isRefusal(error, 'members_only')) return new Error(`This contest is not open to guests. ${advice}`);
  return isRefusal(error, 'guests_closed', 'login_required')
    ? new Error(`This room is not open to guests. ${advice}`)
    : error;
}

/** `baize bot`, from starting the bot to its last hand. */
export async function playLive(source: BotSource, options: LiveOptions, terminal: Terminal): Promise<void> {
  const { url, contest, delayMs, login } = options;
  const { stop } = terminal;
  const screen = screenOf(terminal);
  const bot = new LiveBot(source, delayMs);
  const keyboard = login ? new Keyboard(terminal.input, terminal.output, screen, stop) : null;
  try {
    await stop.race(bot.start(stop));
    const room = await stop.race(login && keyboard ? logIn(options, login, keyboard) : enterAsGuest(options));
    const unfollow = followConnection(room, url, screen, { patienceMs: PATIENCE_MS, ...terminal });
    tellNotices(room, screen);
    const session: LiveSession = { url, room, bot, screen, stop, giveUpPlace: () => Promise.resolve() };
    try {
      await stop.race(contest ? playInContest(session, contest.code) : playAtTable(session, options));
    } finally {
      unfollow();
      await leaveRoom(room, session.giveUpPlace);
    }
  } catch (error) {
    throw login ? error : inBotsTerms(error);
  } finally {
    keyboard?.close();
    await bot.close();
  }
}

import { BaizeError, request, type Room } from '@baize/client';
import { GAME_IDS, type GameId, games, invariant } from '@baize/rules';
import { playContest } from './contest-entrant.js';
import { presentations } from './games/index.js';
import { Keyboard } from './keyboard.js';
import { logIn } from './log-in.js';
import { balanceLine } from './results.js';
import { tellNotices } from './notices.js';
import { Player } from './player.js';
import { Questions } from './questions.js';
import { toned } from './screen.js';
import { Seat, type Wanted } from './seat.js';
import { followConnection, isRefusal, knock, leaveRoom, screenOf, type Terminal } from './visit.js';

/** The game may be left out where a table or a contest's code is given. */
type PlayRequest = Omit<Wanted, 'game'> & { game?: GameId | undefined; contest?: string | undefined };

async function gameOf({ url, game, table, contest }: PlayRequest, room?: Room): Promise<GameId> {
  const ofTable = table && { id: table.id, invite: table.invite };
  const found = contest
    ? await request({ url }, 'GET /api/contests/:code', { code: contest, limit: 0 })
    : ofTable &&
      (await (room?.request('GET /api/tables/:id', ofTable) ??
        request({ url }, 'GET /api/tables/:id', ofTable)));
  const played = found?.options.game ?? game;
  if (!played) throw new Error(`Name a game (${GAME_IDS.join(', ')}), or give --table or --contest.`);
  if (played === (game ?? played)) return played;
  const message = `That ${contest ? 'contest' : 'table'} plays ${games[played].title}. Join it with: baize play ${played}`;
  throw new BaizeError({ code: 'invalid_request', message });
}

const headingOf = (game: GameId | null) => (game ? `${games[game].title.toUpperCase()} GAME` : 'BAIZE');

/** `baize play`, from the log-in to the last hand. */
export async function play(asked: PlayRequest, terminal: Terminal): Promise<void> {
  const { url, table, contest, buyIn } = asked;
  const { stop } = terminal;
  const screen = screenOf(terminal);
  const keyboard = new Keyboard(terminal.input, terminal.output, screen, stop);
  const ask = new Questions(keyboard, screen);
  try {
    await stop.race(knock(url));
    // A closed room says nothing of a table before the log-in.
    const known = await stop.race(gameOf(asked)).catch((error: unknown) => {
      if (isRefusal(error, 'login_required')) return null;
      throw error;
    });
    screen.say(toned('bold', `${headingOf(known)} LOGIN`));
    const room = await logIn({ url, keyboard, screen, stop });
    let seat: Seat | undefined;
    const unfollow = followConnection(room, url, screen, terminal);
    tellNotices(room, screen);
    try {
      const game = known ?? (await stop.race(gameOf(asked, room)));
      seat = new Seat({ room, ask, screen }, { url, game, table, buyIn }, keyboard);
      const { account } = room.state;
      invariant(account, 'a log-in gives an account');
      screen.say(
        '',
        toned('bold', headingOf(game)),
        ...(contest ? [] : [balanceLine(account.login, account.chips)]),
      );
      const { rules } = presentations[game];
      if (rules.length > 0) {
        screen.say('', ...rules, '');
        if (!(await ask.yesOrNo('Would you like to play? (Y/N)> '))) return;
      }
      const player = new Player(room, ask, screen, stop);
      await (contest
        ? playContest({ room, player, screen, keyboard, stop }, contest, url)
        : player.playAt(seat));
    } finally {
      unfollow();
      await leaveRoom(room, async () => seat?.leave());
    }
  } finally {
    keyboard.close();
  }
}

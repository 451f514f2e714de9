import { BaizeError, request } from '@baize/client';
import { games, invariant } from '@baize/rules';
import { presentations } from './games/index.js';
import { Keyboard } from './keyboard.js';
import { logIn } from './log-in.js';
import { balanceLine } from './notation.js';
import { Player } from './player.js';
import { Questions } from './questions.js';
import { toned } from './screen.js';
import { Seat, type Wanted } from './seat.js';
import { followConnection, knock, leaveRoom, screenOf, type Terminal } from './visit.js';

async function checkTable({ url, game, table }: Wanted): Promise<void> {
  if (!table) return;
  const { options } = await request({ url }, 'GET /api/tables/:id', { id: table.id, invite: table.invite });
  if (options.game === game) return;
  const message = `That table plays ${games[options.game].title}. Join it with: baize play ${options.game}`;
  throw new BaizeError({ code: 'invalid_request', message });
}

/** `baize play`, from the log-in to the last hand. */
export async function play(wanted: Wanted, terminal: Terminal): Promise<void> {
  const { url, game } = wanted;
  const { stop } = terminal;
  const screen = screenOf(terminal);
  const keyboard = new Keyboard(terminal.input, terminal.output, screen, stop);
  const ask = new Questions(keyboard, screen);
  const heading = `${games[game].title.toUpperCase()} GAME`;
  try {
    await stop.race(knock(url).then(() => checkTable(wanted)));
    screen.say(toned('bold', `${heading} LOGIN`));
    const room = await logIn({ url, keyboard, screen, stop });
    const seat = new Seat(room, wanted, screen, keyboard);
    const unfollow = followConnection(room, url, screen, terminal);
    try {
      const { account } = room.state;
      invariant(account, 'a log-in gives an account');
      screen.say('', toned('bold', heading), balanceLine(account.login, account.chips));
      const { rules } = presentations[game];
      if (rules.length > 0) {
        screen.say('', ...rules, '');
        if (!(await ask.yesOrNo('Would you like to play? (Y/N)> '))) return;
      }
      await new Player(room, ask, screen, stop).playAt(seat);
    } finally {
      unfollow();
      await leaveRoom(room, () => seat.leave());
    }
  } finally {
    keyboard.close();
  }
}

import { invariant, tableOptionsOf } from '@baize/rules';
import { describeEntry, reportSituation } from '../terminal/contest-news.js';
import { isRefusal } from '../terminal/visit.js';
import { linkTo, type LiveSession } from './live-session.js';

export async function playInContest(session: LiveSession, code: string): Promise<void> {
  const { room, bot, screen } = session;
  const entering = room.enterContest(code);
  session.giveUpPlace = async () => {
    const entered = await entering;
    if (entered.state.status !== 'finished') await entered.withdraw();
  };
  const contest = await entering;
  const table = tableOptionsOf(contest.state.options);
  invariant(table.ok, "a contest's options make a table");
  screen.say(
    describeEntry(contest.state),
    `Follow it at ${linkTo(session, `/c/${contest.code}`)}. Ctrl-C withdraws.`,
  );
  reportSituation(contest, screen);

  const removal = contest.until(({ removed }) => removed);
  const playing = contest.play(
    bot.decideAt(() => table.options),
    bot.noteFinished,
  );
  const { removed } = await Promise.race([playing, removal]).catch((error: unknown) => {
    throw isRefusal(error, 'no_such_contest') ? new Error('The contest has been called off.') : error;
  });
  if (removed) throw new Error('The host has removed the bot from this contest.');
}

import type { ContestState } from '@baize/client';
import { games, invariant, tableOptionsOf } from '@baize/rules';
import { isRefusal } from '../terminal/visit.js';
import { linkTo, type LiveSession } from './live-session.js';

const standing = ({ me, entrants }: ContestState) =>
  `place ${me?.rank} of ${entrants}, with ${me?.chips} chips`;

/** What the bot is doing or waiting for. It is said whenever it changes. */
function situationOf(state: ContestState): string {
  const { status, me, round, options, pausedAt, nextRoundAt } = state;
  if (status === 'waiting') return 'Waiting for the host to start.';
  if (status === 'finished') return `Finished in ${standing(state)}.`;
  if (me?.outInRound) return `Out of chips in round ${me.outInRound}. Waiting for the final standings.`;
  if (pausedAt !== null) return 'The host has paused the contest.';
  if (nextRoundAt !== null) return `After round ${round}: ${standing(state)}.`;
  return me?.tableId ? `Round ${round} of ${options.rounds}.` : 'Waiting for the other tables.';
}

export async function playInContest(session: LiveSession, code: string): Promise<void> {
  const { room, bot, screen } = session;
  const entering = room.enterContest(code);
  session.giveUpPlace = async () => {
    const entered = await entering;
    if (entered.state.status !== 'finished') await entered.withdraw();
  };
  const contest = await entering;
  const { options, me } = contest.state;
  const table = tableOptionsOf(options);
  invariant(table.ok, "a contest's options make a table");
  screen.say(
    `Entered ${options.name} as ${me?.name}: ${games[options.game].title}, bets from ${options.minBet} to ${options.maxBet}.`,
    `Follow it at ${linkTo(session, `/c/${contest.code}`)}. Ctrl-C withdraws.`,
  );

  let said = '';
  const report = (state: ContestState) => {
    const situation = situationOf(state);
    if (state.me && !state.me.left && situation !== said) screen.say((said = situation));
  };
  report(contest.state);
  contest.on('change', report);

  const removal = contest.until(({ removed }) => removed);
  const playing = contest.play(bot.decideAt(() => table.options));
  const { removed } = await Promise.race([playing, removal]).catch((error: unknown) => {
    throw isRefusal(error, 'no_such_contest') ? new Error('The contest has been called off.') : error;
  });
  if (removed) throw new Error('The host has removed the bot from this contest.');
}

import type { Contest, ContestState, Room } from '@baize/client';
import { describeEntry, reportSituation, standingsLines } from './contest-news.js';
import type { Keyboard } from './keyboard.js';
import { Narrator } from './narrator.js';
import type { Player } from './player.js';
import { type Screen, toned } from './screen.js';
import { markIdleTimes } from './seat.js';
import type { Stop } from './stop.js';
import { describeTable } from './table-news.js';
import { isRefusal } from './visit.js';

interface Sitting {
  room: Room;
  player: Player;
  screen: Screen;
  keyboard: Keyboard;
  stop: Stop;
}

const tableOf = ({ me }: ContestState) => (me && me.chips > 0 ? me.tableId : null);
const isOver = ({ status, me }: ContestState) => status === 'finished' || !me || me.left !== null;

async function playRound({ room, player, screen, keyboard, stop }: Sitting, tableId: string): Promise<void> {
  try {
    const table = await stop.race(room.watch(tableId));
    try {
      screen.say(...describeTable(table.view));
      markIdleTimes(table, keyboard);
      await player.playRound({ table, narrator: new Narrator(room, table, screen) });
    } finally {
      table.close();
    }
  } catch (error) {
    if (!isRefusal(error, 'no_such_table', 'not_seated', 'not_enough_chips', 'barred')) throw error;
  }
}

async function playRounds(sitting: Sitting, contest: Contest): Promise<ContestState> {
  const { keyboard, stop } = sitting;
  for (;;) {
    keyboard.idle = true;
    const state = await stop.race(contest.until((now) => isOver(now) || tableOf(now)));
    const tableId = tableOf(state);
    if (!tableId) return state;
    await playRound(sitting, tableId);
    // The table may know that it is over before the contest does.
    await stop.race(contest.showStandings(0));
  }
}

/** Enters a contest and plays it to its end. Stopping early keeps the entry, as closing a tab does. */
export async function playContest(sitting: Sitting, code: string, url: string): Promise<void> {
  const { room, screen, stop } = sitting;
  const contest = await stop.race(room.enterContest(code));
  const link = new URL(`/c/${contest.code}`, room.state.info?.publicUrl ?? url).href;
  screen.say(
    describeEntry(contest.state),
    toned('dim', `Its page is ${link}. After Ctrl-C you stay in it, and can come back.`),
  );
  reportSituation(contest, screen);
  const state = await playRounds(sitting, contest).catch((error: unknown) => {
    throw isRefusal(error, 'no_such_contest') ? new Error('The contest has been called off.') : error;
  });
  if (state.removed) throw new Error('The host has removed you from this contest.');
  if (state.status !== 'finished') return screen.say('You have withdrawn from this contest.');
  screen.say('', toned('bold', 'Rank    Chips  Name'), ...standingsLines(state));
}

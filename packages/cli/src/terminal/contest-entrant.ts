import type { Contest, ContestState, Room } from '@baize/client';
import { awardLines, describeEntry, reportSituation, standingsLines } from './contest-news.js';
import type { Keyboard } from './keyboard.js';
import { Narrator } from './narrator.js';
import type { Player } from './player.js';
import { type Screen, toned } from './screen.js';
import { markIdleTimes, type Place } from './seat.js';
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

/** Tells a table's play for as long as `visit` goes on. That a table is over, or has no seat for us, is no failure. */
async function atTable(
  sitting: Sitting,
  tableId: string,
  visit: (place: Place) => Promise<unknown>,
): Promise<void> {
  const { room, screen, stop } = sitting;
  try {
    const table = await stop.race(room.watch(tableId));
    try {
      screen.say(...describeTable(table.view));
      await stop.race(visit({ table, narrator: new Narrator(room, table, screen) }));
    } finally {
      table.close();
    }
  } catch (error) {
    if (!isRefusal(error, 'no_such_table', 'not_seated', 'not_enough_chips', 'barred')) throw error;
  }
}

const playAt = (sitting: Sitting, contest: Contest, tableId: string) =>
  atTable(sitting, tableId, async (place) => {
    const { table } = place;
    // A knockout names a player's next table a moment before that table has seated them.
    await Promise.race([table.until(() => table.seat), contest.until((now) => tableOf(now) !== tableId)]);
    markIdleTimes(table, sitting.keyboard);
    await sitting.player.playRound(place);
  });

/** Someone who is knocked out watches those who are left. */
const tableToWatch = ({ options, me, tables }: ContestState) =>
  options.format === 'knockout' && me?.outInRound ? tables[0]?.tableId : undefined;

const watchAt = (sitting: Sitting, contest: Contest, tableId: string) =>
  atTable(sitting, tableId, ({ table }) =>
    Promise.race([table.until(() => false), contest.until((now) => tableOf(now) ?? now.removed)]),
  );

async function playRounds(sitting: Sitting, contest: Contest): Promise<ContestState> {
  const { keyboard, stop } = sitting;
  let watched: string | undefined;
  for (;;) {
    keyboard.idle = true;
    const state = await stop.race(
      contest.until((now) => isOver(now) || tableOf(now) || (tableToWatch(now) ?? watched) !== watched),
    );
    const tableId = tableOf(state);
    if (tableId) await playAt(sitting, contest, tableId);
    else if (isOver(state)) return state;
    else if ((watched = tableToWatch(state))) await watchAt(sitting, contest, watched);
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
  if (state.awards.length > 0) screen.say('', ...awardLines(state));
  screen.say('', toned('bold', 'Rank    Chips  Name'), ...standingsLines(state));
}

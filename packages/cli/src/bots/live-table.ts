import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from '@baize/client';
import { balanceNeeded, buyInTerms, type GameId, type HandView } from '@baize/rules';
import type { TableAddress } from '../terminal/address.js';
import { presentations } from '../terminal/games/index.js';
import { toned } from '../terminal/screen.js';
import { describeTable } from '../terminal/table-news.js';
import { isRefusal } from '../terminal/visit.js';
import { linkTo, type LiveSession } from './live-session.js';

export interface TableChoice {
  /** Without it, a new table of `game`. */
  table?: TableAddress;
  game: GameId;
  hands?: number;
}

function resultLine({ number, players, result }: HandView, playerId: string | undefined): string {
  const position = players.findIndex((player) => player.playerId === playerId);
  const { stake = 0, chips = 0 } = players[position] ?? {};
  const payout = result?.payouts[position] ?? 0;
  const outcome =
    payout > stake ? `won ${payout - stake}` : payout < stake ? `lost ${stake - payout}` : 'no change';
  return `Hand ${number}: ${outcome}. Chips: ${chips + payout}`;
}

async function takeSeat({ room }: LiveSession, { table, game }: TableChoice): Promise<Table> {
  if (table) return room.sit(table.id, { invite: table.invite });
  const opened = await room.createTable({ game });
  await opened.sit();
  for (let added = 0; added < presentations[game].bots; added++) await opened.addBot();
  return opened;
}

async function refillIfShort({ room, screen, stop }: LiveSession, table: Table): Promise<void> {
  const needed = balanceNeeded(table.view.options);
  const { account, info } = room.state;
  if (!account || !info || account.chips >= needed) return;
  if (info.refillTo < needed)
    throw new Error(`The bot has ${account.chips} chips, and the table's minimum is ${needed}.`);
  const waitMs = Date.parse(account.nextRefillAt ?? '') - Date.now();
  if (waitMs > 0)
    screen.say(toned('yellow', `Out of chips. The next refill is in ${Math.ceil(waitMs / 1000)} s.`));
  for (;;) {
    try {
      screen.say(
        `Refilled to ${(await room.request('POST /api/me/refill', { tableId: table.id })).chips} chips.`,
      );
      // The socket may not have the new balance yet, and the first bet's limits come from it.
      await room.watch(table.id);
      return;
    } catch (error) {
      if (!isRefusal(error, 'refill_not_open') || !error.retryAfterMs) throw error;
      await sleep(error.retryAfterMs, null, { signal: stop.signal });
    }
  }
}

async function getChips(session: LiveSession, table: Table): Promise<void> {
  const buysIn = buyInTerms(table.view) !== null;
  if (buysIn && table.seat?.stack !== 0) return;
  await refillIfShort(session, table);
  if (!buysIn) return;
  await table.topUp();
  session.screen.say(`Bought in again for ${table.seat?.stack}.`);
}

export async function playAtTable(session: LiveSession, choice: TableChoice): Promise<void> {
  const { room, bot, screen } = session;
  const sitting = takeSeat(session, choice);
  session.giveUpPlace = async () => (await sitting).leave();
  const table = await sitting;
  screen.say(...describeTable(table.view));
  if (!choice.table) screen.say(`Others can watch or sit down at ${linkTo(session, `/t/${table.id}`)}`);
  screen.say(`Playing as ${table.seat?.name}. Ctrl-C leaves the table.`);

  const decide = bot.decideAt(() => table.view.options);
  for (let played = 0; played < (choice.hands ?? Infinity); played++) {
    await getChips(session, table);
    const hand = await table.playHand(decide).catch((error: unknown) => {
      throw isRefusal(error, 'not_seated', 'barred')
        ? new Error('The bot has lost its seat: the host removed it, or it sat idle too long.')
        : error;
    });
    bot.noteFinished(hand);
    screen.say(resultLine(hand, room.state.account?.id));
  }
}

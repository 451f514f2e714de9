import type { Room } from '@baize/client';
import { balanceNeeded, type GameId, games, resolveOptions } from '@baize/rules';
import { tablePath } from '../frame/paths.js';
import { openTable } from './open-table.js';

/** How many bots sit in at a game that has no house to play against. */
const COMPANY = 3;

/** The address of a table where this account can be dealt in at once: one that it is at already, or a new one. */
export async function quickTable(room: Room, game: GameId, { isNewGuest = false }): Promise<string> {
  const tables = isNewGuest ? [] : (await room.request('GET /api/me/tables', {})).tables;
  const own = tables.find(
    ({ options, paused }) =>
      options.game === game && options.dealer !== 'players' && !options.private && !paused,
  );
  if (own) return tablePath(own.id);

  const { account, info } = room.state;
  const { minPlayers, stakeOptions } = games[game];
  const usual = resolveOptions({ game }, info?.maxBet ?? Infinity);
  const isShort = usual.ok && (account?.chips ?? 0) < balanceNeeded(usual.options);
  const freeChips = (isShort && stakeOptions.includes('freeChips')) || undefined;
  return openTable(room, { game, freeChips }, { own: tables, bots: minPlayers > 1 ? COMPANY : 0 });
}

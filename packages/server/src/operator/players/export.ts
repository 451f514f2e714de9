import { readPlayers, writeText } from '@baize/players-dat';
import { stringify } from 'csv-stringify/sync';
import { rowOf } from '../../players-file/account-rows.js';
import { everyPlayer } from '../staff/player-report.js';
import type { OperatorContext } from '../context.js';

export const EXPORT_FORMATS = ['dat', 'csv', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const CSV_COLUMNS = ['login', 'hash', 'chips', 'name', 'email', 'birthdate', 'lastLogin', 'banned'];

/** Every registered account, with the hash and the chips that the players file shows. */
export async function exportPlayers(
  room: OperatorContext,
  format: ExportFormat,
): Promise<{ players: number; bytes: Buffer }> {
  const players = (await everyPlayer(room, false)).map((player) => ({
    ...rowOf(player),
    banned: player.account.banned,
  }));
  const result = (bytes: Buffer) => ({ players: players.length, bytes });
  if (format === 'json') return result(Buffer.from(`${JSON.stringify({ players }, null, 2)}\n`));
  if (format === 'csv') {
    const cast = {
      string: (text: string) => writeText(text, ','),
      boolean: (yes: boolean) => (yes ? 'yes' : 'no'),
    };
    // Quoting keeps a cell whole in a spreadsheet that splits at semicolons, so no formula can start inside it.
    const options = { header: true, columns: CSV_COLUMNS, bom: true, quoted_match: /[;]|^# /, cast };
    return result(Buffer.from(stringify(players, { ...options, record_delimiter: 'windows' })));
  }
  const { document } = await readPlayers(Buffer.alloc(0));
  for (const player of players) document.put(player);
  return result(Buffer.concat(document.chunks()));
}

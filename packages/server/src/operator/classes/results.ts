import { spreadsheetOf } from '@baize/players-dat';
import type { ClassResults, Pupil } from '@baize/protocol';
import { logCommand, type Operator } from '../staff/staff-log.js';
import { requireClass } from './term.js';

/** Built from what may be shown, so it holds no hash. In order of name. */
export async function readClassResults(room: Operator, typed: string): Promise<ClassResults> {
  const { name, pupils } = await requireClass(room, typed);
  const results = await room.store.read((redis, keys) =>
    Promise.all(
      pupils.map(
        async ({ account: { id, login, name, banned, lastLoginAt }, chips, staked }): Promise<Pupil> => {
          const [winnings, points, counts] = await Promise.all([
            redis.zscore(keys.winnings, id),
            redis.zscore(keys.points, id),
            redis.hmget(keys.outcomes, `${id}:win`, `${id}:lose`, `${id}:draw`),
          ]);
          const [wins = 0, losses = 0, draws = 0] = counts.map(Number);
          const amounts = { chips: chips + staked, winnings: Number(winnings), points: Number(points) };
          return { id, login, name, ...amounts, wins, losses, draws, banned, lastLoginAt };
        },
      ),
    ),
  );
  return { name, pupils: results.sort((a, b) => (a.name || a.login).localeCompare(b.name || b.login, 'en')) };
}

export async function exportClass(room: Operator, typed: string): Promise<string> {
  const { name, pupils } = await readClassResults(room, typed);
  await room.store.write([logCommand(room, 'exportClass', name)]);
  return spreadsheetOf([
    ['name', 'login', 'season points', 'chips', 'winnings', 'won', 'lost', 'drawn', 'note'],
    ...pupils.map((each) => [
      each.name,
      each.login,
      each.points,
      each.chips,
      each.winnings,
      each.wins,
      each.losses,
      each.draws,
      each.banned ? 'banned' : '',
    ]),
  ]);
}

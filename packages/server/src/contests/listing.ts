import { type FullContest, standingsOf } from '@baize/rules';

/** In place of a rank, for a host who has not entered. */
export const NOT_ENTERED = 'host';

const timeOf = (isoTime: string) => Date.parse(isoTime);

/** A contest's members of `contestIndex`. redis/keys.ts lists their forms. */
export function indexEntriesOf(contest: FullContest | null): Set<string> {
  if (!contest) return new Set();
  const { code, host, options, entries, createdAt, finishedAt } = contest;
  const dated = `${timeOf(createdAt)}:${code}`;
  const ranks = new Map<string, string | number>([[host.playerId, NOT_ENTERED]]);
  if (finishedAt) {
    for (const { playerId, bot, rank } of standingsOf(contest)) if (!bot) ranks.set(playerId, rank ?? '');
  } else for (const { playerId, bot } of entries) if (!bot) ranks.set(playerId, '');
  const members = new Set([...ranks].map(([playerId, rank]) => `of:${playerId}:${dated}:${rank}`));
  if (finishedAt) return members.add(`finished:${timeOf(finishedAt)}:${code}`);
  if (options.listed) members.add(`listed:${dated}`);
  return members.add(`open:${code}`).add(`hosting:${host.playerId}:${code}`);
}

import type { OnlinePage, Place } from '@baize/protocol';
import { readAccounts } from '../../../accounts/directory.js';
import { CENSUS_PAGE, type Sighting } from '../../../live/census.js';
import { personOf } from '../../../operator/staff/people.js';
import { readContestSummaries } from '../../../operator/staff/contests.js';
import { readSummaries } from '../../../tables/listing.js';
import { sum } from '@baize/rules';
import type { Services } from '../../services.js';

/** Who is online, by name, and where. A contest's tables have no listing, and show as their contest. */
export async function readOnline({ store, census }: Services, after = ''): Promise<OnlinePage> {
  const { reports } = await census.take(Buffer.from(after, 'base64url').toString());
  const all = reports.flatMap(({ sightings }) => sightings).sort((a, b) => (a.key < b.key ? -1 : 1));
  const ids = [...new Set(all.map(({ id }) => id))];
  const shown = ids.slice(0, CENSUS_PAGE);
  const [players, tables, contests] = await Promise.all([
    readAccounts(store, shown),
    readSummaries(store, [...new Set(all.flatMap((seen) => seen.tables.map(({ id }) => id)))]),
    readContestSummaries(store, [...new Set(all.flatMap((seen) => seen.contests))]),
  ]);

  const placesOf = (seen: Sighting[]): Place[] => [
    ...tables.flatMap(({ id, options: { name } }): Place[] => {
      const table = seen.flatMap((each) => each.tables).find((each) => each.id === id);
      return table ? [{ kind: table.seated ? 'playing' : 'watching', id, name }] : [];
    }),
    ...contests
      .filter(({ code }) => seen.some((each) => each.contests.includes(code)))
      .map(({ code, options: { name } }): Place => ({ kind: 'contest', id: code, name })),
  ];
  const last = all.findLast(({ id }) => id === shown.at(-1));
  return {
    people: players
      .filter((player) => player !== null)
      .map((player) => ({
        ...personOf(player),
        places: placesOf(all.filter(({ id }) => id === player.account.id)),
      })),
    // Someone with tabs on two nodes is known to be one person only if they are on this page.
    total: sum(reports.map(({ accounts }) => accounts)) - (all.length - ids.length),
    visitors: sum(reports.map(({ visitors }) => visitors)),
    next: last && ids.length > CENSUS_PAGE ? Buffer.from(last.key).toString('base64url') : null,
  };
}

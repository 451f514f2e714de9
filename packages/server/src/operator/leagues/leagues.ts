// A league is played in the teacher's browser. Its results are stored by account id, so they hold no name to erase.
import { createHash } from 'node:crypto';
import { spreadsheetOf } from '@baize/players-dat';
import { type Failure, type League, LEAGUE_MAX, type LeagueResult, type PupilsBot } from '@baize/protocol';
import { foldSpelling, type GameId, refuse } from '@baize/rules';
import { readAccounts } from '../../accounts/directory.js';
import { readHandedIn } from '../../accounts/workshop/saved-bots.js';
import type { Store } from '../../redis/store.js';
import { requireClass } from '../classes/term.js';
import type { Operator } from '../staff/staff-log.js';

type StoredLeague = Omit<League, 'results'> & { results: LeagueResult[] };

const NO_SUCH_LEAGUE = refuse('not_found.league', 'There is no such league.');
const TOO_MANY = refuse(
  'limit_reached.leagues',
  'The room keeps {most} leagues at most. Delete an old one first.',
  { most: LEAGUE_MAX.kept },
);

export async function readPupilsBots(room: Operator, className: string, game: GameId): Promise<PupilsBot[]> {
  const { pupils } = await requireClass(room, className);
  const found: PupilsBot[] = [];
  for (const {
    account: { id, login, name },
  } of pupils)
    found.push({ playerId: id, login, name, bot: await readHandedIn(room.store, id, game) });
  return found;
}

async function withNames(store: Store, league: StoredLeague): Promise<League> {
  const players = await readAccounts(
    store,
    league.results.map(({ playerId }) => playerId ?? ''),
  );
  const results = league.results.map((result, at) => {
    const account = players[at]?.account;
    return { ...result, login: account?.login ?? null, name: account?.name ?? null };
  });
  return { ...league, results };
}

/** Its id follows from what it says, so that sending it twice stores it once. */
export async function storeLeague(
  room: Operator,
  given: Omit<StoredLeague, 'id' | 'at'>,
): Promise<League | Failure> {
  const { store } = room;
  const played = { ...given, class: (await requireClass(room, given.class)).name };
  const id = createHash('sha256').update(JSON.stringify(played)).digest('hex').slice(0, 16);
  if ((await store.read((redis, keys) => redis.hlen(keys.leagues))) >= LEAGUE_MAX.kept) return TOO_MANY;
  await store.write([
    ['HSETNX', store.keys.leagues, id, JSON.stringify({ id, at: new Date().toISOString(), ...played })],
  ]);
  return readLeague(store, id);
}

async function readLeague(store: Store, id: string): Promise<League | Failure> {
  const json = await store.read((redis, keys) => redis.hget(keys.leagues, id));
  return json ? withNames(store, JSON.parse(json) as StoredLeague) : NO_SUCH_LEAGUE;
}

/** Newest first. */
export async function listLeagues(store: Store, className: string): Promise<League[]> {
  const all = await store.read((redis, keys) => redis.hvals(keys.leagues));
  const leagues = all
    .map((json) => JSON.parse(json) as StoredLeague)
    .filter((league) => foldSpelling(league.class) === foldSpelling(className))
    .sort((a, b) => b.at.localeCompare(a.at));
  return Promise.all(leagues.map((league) => withNames(store, league)));
}

export async function deleteLeague(store: Store, id: string): Promise<void> {
  await store.write([['HDEL', store.keys.leagues, id]]);
}

const rounded = (chips: number | null) => (chips === null ? null : Math.round(chips * 1000) / 1000);

function noteOn({ builtin, playerId, login, forfeited, place }: League['results'][number]): string {
  if (playerId === null) return `built-in opponent (${builtin ?? 'builtin'})`;
  if (login === null) return 'account removed';
  if (forfeited) return 'forfeited';
  return place === null ? 'failed most decisions' : '';
}

export async function exportLeague(store: Store, id: string): Promise<string | Failure> {
  const league = await readLeague(store, id);
  if ('ok' in league) return league;
  const last = league.results.length + 1;
  return spreadsheetOf([
    [
      'Place',
      'Name',
      'Login',
      'Chips a hand',
      'Low (95%)',
      'High (95%)',
      'Best place',
      'Worst place',
      'Hands',
      'Failed decisions',
      'Note',
      'Seed',
    ],
    ...league.results
      .toSorted((a, b) => (a.place ?? last) - (b.place ?? last))
      .map((result) => [
        ...[result.place, result.name, result.login],
        ...[result.mean, ...result.interval].map(rounded),
        ...(result.places ?? [null, null]),
        ...[result.hands, result.failures, noteOn(result), league.seed],
      ]),
  ]);
}

import { boldly } from '../contests/support.js';

/** Checks the class, the season and the contests that school-fixture.ts made, through the release's own client. */
export async function expectWholeSchool(keep, room, release) {
  const { staff, pupils, season, finished, finishedCsv, inPlay, entrantTokens, ...school } =
    release.room.school;
  const { connect, request } = await release.library();
  const teacher = await keep(connect(room.url, staff));
  const read = ({ code }) => teacher.request('GET /api/contests/:code', { code });
  const readSeason = () => teacher.request('GET /api/leaderboard/:board', { board: 'season' });

  expect(await teacher.request('GET /api/staff/class', { class: '7B' })).toMatchObject(school.class);
  expect(await readSeason()).toMatchObject(season);
  expect(await read(finished)).toMatchObject(finished);
  expect(await teacher.request('GET /api/contests/:code/results.csv', { code: finished.code })).toBe(
    finishedCsv,
  );
  const { people } = await teacher.request('GET /api/staff/people', { search: 'ohare' });
  expect(people.map(({ login }) => login)).toEqual(['tess.o']);
  const { tables } = await teacher.request('GET /api/tables', {});
  expect(tables.filter(({ options }) => options.dealer === 'players')).toHaveLength(1);
  for (const { login, password } of pupils)
    expect((await request(room, 'POST /api/sessions', { login, password })).account.login).toBe(login);

  const { standings, round } = await read(inPlay);
  const linesOf = (lines) => lines.map(({ name, chips, stacks }) => ({ name, chips, stacks }));
  expect([round, linesOf(standings)]).toEqual([inPlay.round, linesOf(inPlay.standings)]);
  expect(standings.filter(({ program }) => program).map(({ name }) => name)).toEqual(['Robot (bot)']);
  const entrants = await Promise.all(entrantTokens.map((token) => keep(connect(room.url, { token }))));
  await Promise.all(entrants.map(async (each) => (await each.enterContest(inPlay.code)).play(boldly)));
  const results = await read(inPlay);
  expect(results).toMatchObject({ status: 'finished', round: 3, end: 'rounds' });
  expect(results.standings.map(({ rank }) => rank)).toEqual(standings.map(() => expect.any(Number)));
  expect((await readSeason()).season.contests).toBeGreaterThanOrEqual(season.season.contests);
}

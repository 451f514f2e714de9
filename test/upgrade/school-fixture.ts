import { boldly } from '../contests/support.js';
import { eventually } from '../support/eventually.js';

/**
 * Gives a room a class, a season with points, and a contest that waits for a pupil's move in the second of its
 * three rounds. `library` is the release's own client, and `baize` runs its command.
 */
export async function makeSchool(url, { connect }, baize, clients) {
  const join = async (credentials) => clients[clients.push(await connect(url, credentials)) - 1];
  const staff = { login: 'Heron', password: 'the staff room' };
  await baize('players', 'add', staff.login, '--password', staff.password);
  await baize('players', 'edit', staff.login, '--staff');
  const teacher = await join(staff);
  const names = ['Noël Brücke', "Tess O'Hare", 'Finch, Bo'];
  const { added } = await teacher.request('POST /api/staff/class/enrol', { class: '7B', names });
  const pupils = [];
  for (const { login, password } of added) pupils.push(await join({ login, password }));
  const guests = [
    await join({ guest: true, name: 'Visitor' }),
    await join({ guest: true, name: 'Robot', bot: true }),
  ];
  await teacher.createTable({ game: 'highlow', dealer: 'players' });

  async function start(options, entrants) {
    const contest = await teacher.createContest({ game: 'pontoon', hands: 2, turnSeconds: 300, ...options });
    const entered = await Promise.all(entrants.map((client) => client.enterContest(contest.code)));
    await contest.start();
    return { code: contest.code, entered };
  }
  const readSeason = () => teacher.request('GET /api/leaderboard/:board', { board: 'season' });
  let finished;
  // A contest in which everyone ends level gives no points.
  while ((await readSeason()).total === 0) {
    finished = await start({ rounds: 1, class: '7B' }, pupils);
    await Promise.all(finished.entered.map((each) => each.play(boldly)));
  }

  const entrants = [...pupils, ...guests];
  const inPlay = await start({ rounds: 3 }, entrants);
  let waiting = 0;
  const inFirstRound = (contest) => (decision) =>
    contest.state.round === 1 ? boldly(decision) : new Promise(() => waiting++);
  for (const each of inPlay.entered) each.play(inFirstRound(each)).catch(() => undefined);
  await eventually(() => {
    if (waiting < entrants.length - 1) throw new Error('The second round is not yet waiting for moves.');
  });

  const read = ({ code }) => teacher.request('GET /api/contests/:code', { code });
  return {
    staff,
    pupils: added,
    class: await teacher.request('GET /api/staff/class', { class: '7B' }),
    season: await readSeason(),
    finished: await read(finished),
    finishedCsv: await teacher.request('GET /api/contests/:code/results.csv', { code: finished.code }),
    inPlay: await read(inPlay),
    entrantTokens: entrants.map(({ token }) => token),
  };
}

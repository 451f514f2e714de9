import { spreadsheetOf } from '@baize/players-dat';
import {
  type ContestStanding,
  type FullContest,
  markedName,
  type RoundProgress,
  standingsOf,
} from '@baize/rules';
import { readPupils } from '../accounts/classes.js';
import { readAccounts } from '../accounts/directory.js';
import type { Store } from '../redis/store.js';

const stageOf = ({ options }: FullContest) => (options.format === 'knockout' ? 'level' : 'round');

function noteOf(contest: FullContest, { left, absence, outInRound }: ContestStanding): string {
  if (left === 'removed') return left;
  if (absence === 'didNotPlay') return 'did not play';
  if (left) return left;
  if (absence === 'mostTurns') return 'missed most turns';
  return outInRound === null ? '' : `out in ${stageOf(contest)} ${outInRound}`;
}

const resultHeadings = (contest: FullContest, [line]: ContestStanding[]) => [
  ...['chips', 'note'],
  ...(line?.stacks ?? []).map((_, index) => `after ${stageOf(contest)} ${index + 1}`),
];

const resultCells = (contest: FullContest, line: ContestStanding) => [
  line.chips,
  noteOf(contest, line),
  ...line.stacks,
];

/** The standings as they are shown, with each entrant's chips after every finished round. */
export function resultsCsv(contest: FullContest, progress: RoundProgress): string {
  const standings = standingsOf(contest, progress);
  return spreadsheetOf([
    ['rank', 'name', ...resultHeadings(contest, standings)],
    ...standings.map((line) => [line.rank, markedName(line), ...resultCells(contest, line)]),
  ]);
}

/** The same with real names, for staff. A class's contest also lists the pupils who never entered it. */
export async function staffResultsCsv(
  store: Store,
  contest: FullContest,
  progress: RoundProgress,
): Promise<string> {
  const standings = standingsOf(contest, progress);
  const ids = standings.map(({ playerId }) => playerId);
  const { class: onlyClass } = contest.options;
  const [entrants, pupils] = await Promise.all([
    readAccounts(store, ids),
    onlyClass ? readPupils(store, onlyClass) : [],
  ]);
  const headings = resultHeadings(contest, standings);
  const rows = standings.map((line, index) => {
    const { name = '', login = '', class: ownClass = '' } = entrants[index]?.account ?? {};
    return [line.rank, name || markedName(line), login, ownClass, ...resultCells(contest, line)];
  });
  const missing = pupils
    .filter(
      ({ account }) =>
        !ids.includes(account.id) && account.createdAt <= (contest.finishedAt ?? account.createdAt),
    )
    .map(({ account: { name, login } }) => [
      ...[null, name || login, login, onlyClass],
      ...headings.map((heading) => (heading === 'note' ? 'did not play' : null)),
    ]);
  return spreadsheetOf([['rank', 'name', 'login', 'class', ...headings], ...rows, ...missing]);
}

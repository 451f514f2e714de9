import { type FullContest, markedName, type RoundProgress, standingsOf } from '@baize/rules';
import { spreadsheetOf } from './spreadsheet.js';

/** The standings as they are shown, with each entrant's chips after every finished round. */
export function resultsCsv(contest: FullContest, progress: RoundProgress): string {
  const standings = standingsOf(contest, progress);
  const rounds = (standings[0]?.stacks ?? []).map((_, index) => `after round ${index + 1}`);
  const rows = standings.map(({ rank, name, bot, chips, left, outInRound, stacks }) => [
    rank,
    markedName({ name, bot }),
    chips,
    left ?? (outInRound === null ? '' : `out in round ${outInRound}`),
    ...stacks,
  ]);
  return spreadsheetOf([['rank', 'name', 'chips', 'note', ...rounds], ...rows]);
}

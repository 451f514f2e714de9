import { type FullContest, type RoundProgress, standingsOf } from '@baize/rules';
import { stringify } from 'csv-stringify/sync';

/** A spreadsheet would take such a name for a number, a date or a truth value. The library sees to formulas. */
const LOOKS_LIKE_A_VALUE =
  /^[\p{Sc}(.,]*\s*\d|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W+\d+$/iu;

/** The standings as they are shown, with each entrant's chips after every finished round. */
export function resultsCsv(contest: FullContest, progress: RoundProgress): string {
  const standings = standingsOf(contest, progress);
  const rounds = (standings[0]?.stacks ?? []).map((_, index) => `after round ${index + 1}`);
  const rows = standings.map(({ rank, name, chips, left, outInRound, stacks }) => [
    rank,
    LOOKS_LIKE_A_VALUE.test(name) ? `'${name}` : name,
    chips,
    left ?? (outInRound === null ? '' : `out in round ${outInRound}`),
    ...stacks,
  ]);
  return stringify([['rank', 'name', 'chips', 'note', ...rounds], ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}

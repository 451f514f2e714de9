import { spreadsheetOf } from '@baize/players-dat';
import { markedName, type TableView } from '@baize/rules';

/** Who is up and who is down at a table, those who have left included. */
export function tallyCsv({ tally, seats, options }: Pick<TableView, 'tally' | 'seats' | 'options'>): string {
  const hasStacks = options.game === 'holdem';
  return spreadsheetOf([
    ['Player', 'Hands', ...(hasStacks ? ['Bought in', 'Cashed out', 'Stack'] : []), 'Net', 'Seated'],
    ...tally
      .toSorted((a, b) => b.net - a.net)
      .map((line) => [
        markedName(line),
        line.hands,
        ...(hasStacks ? [line.boughtIn ?? 0, line.cashedOut ?? 0, line.stack ?? 0] : []),
        line.net,
        seats.some((seat) => seat?.playerId === line.playerId) ? 'yes' : 'no',
      ]),
  ]);
}

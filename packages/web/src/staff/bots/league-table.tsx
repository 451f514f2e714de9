import { plural, t } from '@lingui/core/macro';
import { PersonName } from '../../design/name.js';
import { formatAverage } from '../../design/numbers.js';
import { doubtOf, inOrder, intervalsAmong, keyOf, labelOf, type Line, placeOf } from './league-lines.js';

function notesOf(line: Line): string[] {
  const { failures, place } = line;
  const failed =
    failures > 0 &&
    place !== null &&
    plural(failures, { one: '# failed decision', other: '# failed decisions' });
  return [doubtOf(line), failed || ''].filter(Boolean);
}

function Result({ line: { mean, place, interval } }: { line: Line }) {
  if (place === null) return null;
  const [low, high] = interval.map((end) => (end === null ? null : formatAverage(end)));
  return (
    <>
      <b dir="ltr">{formatAverage(mean)}</b>
      {low && high && <small>{t`${low} to ${high}`}</small>}
    </>
  );
}

export function LeagueTable({ lines }: { lines: Line[] }) {
  const intervalOf = intervalsAmong(lines);
  return (
    <table className="league-table">
      <caption>
        {t`Each bot’s true average very likely (95%) lies in the range shown. Where a place could be another, the difference may be luck.`}
      </caption>
      <thead>
        <tr>
          <th scope="col">{t({ message: 'Place', context: 'in a ranking' })}</th>
          <th scope="col">{t`Bot`}</th>
          <td className="league-table__bar" />
          <th scope="col" className="league-table__result">{t`Chips a hand`}</th>
        </tr>
      </thead>
      <tbody>
        {inOrder(lines).map((line) => (
          <tr key={keyOf(line)} data-builtin={line.playerId === null || undefined}>
            <td>{placeOf(line)}</td>
            <th scope="row">
              <PersonName person={{ name: labelOf(line) }} realName={line.name ?? false} />
              {notesOf(line).map((note) => (
                <small key={note} className="league-table__note">
                  {note}
                </small>
              ))}
            </th>
            <td className="league-table__bar">{intervalOf(line)}</td>
            <td className="league-table__result">
              <Result line={line} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

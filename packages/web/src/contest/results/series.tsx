import type { ContestState } from '@baize/client';
import { plural, t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { formatChips } from '../../design/numbers.js';
import { Section } from '../../frame/page.js';
import { contestPath } from '../../frame/paths.js';
import { useAnswer } from '../../session/use-answer.js';
import { Entrant, Rank } from '../standings/entrant.js';

const LINES = 20;

/** The running table of the contests that led up to this one. Nothing, for the first. */
export function Series({ state: { code, seriesNumber, me } }: { state: ContestState }) {
  const { data } = useAnswer('GET /api/contests/:code/series', seriesNumber > 1 ? { code } : null);
  if (!data || data.lines.length === 0) return null;
  const lines = data.lines.filter(({ playerId }, index) => index < LINES || playerId === me?.playerId);
  const played = data.contests.length;
  return (
    <Section
      title={plural(played, { one: 'The series after # contest', other: 'The series after # contests' })}
    >
      <p className="section__note">{t`A point for playing, and one for each player you finish ahead of.`}</p>
      <div className="ranking">
        <table>
          <thead className="visually-hidden">
            <tr>
              <th scope="col">{t`Rank`}</th>
              <th scope="col">{t`Player`}</th>
              <th scope="col">{t`Points`}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ wins, ...line }) => (
              <tr key={line.playerId} data-own={line.playerId === me?.playerId || undefined}>
                <td>
                  <Rank rank={line.rank} />
                </td>
                <th scope="row">
                  <div>
                    <Entrant line={line} among={lines} />
                    {wins > 0 && <small>{plural(wins, { one: '# win', other: '# wins' })}</small>}
                  </div>
                </th>
                <td>{formatChips(line.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="contest-links">
        {data.contests.map(
          ({ code: earlier, seriesNumber: number }) =>
            earlier &&
            earlier !== code && (
              <Link key={earlier} href={contestPath(earlier)} className="button button--small">
                {t`Contest ${number}`}
              </Link>
            ),
        )}
      </div>
    </Section>
  );
}

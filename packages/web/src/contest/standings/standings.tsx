import type { Contest } from '@baize/client';
import type { ContestStanding } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { ChipCount, Net } from '../../design/chips.js';
import { useLiveState } from '../../session/use-watched.js';
import { useIsHost } from '../use-contest.js';
import { useHeld } from '../use-held.js';
import { isKnockout, noteOf } from '../words.js';
import { Entrant, Rank } from './entrant.js';
import { RemoveButton } from './remove-button.js';
import { usePages } from './use-pages.js';

interface Props {
  contest: Contest;
  lines: number;
  /** Beside a table that has cards yet to show. */
  isHeld?: boolean;
}

/** A page of the standings. The viewer's own line is always among them, in its place or at the nearer end. */
export function Standings({ contest, lines, isHeld = false }: Props) {
  const state = useHeld(useLiveState(contest), isHeld);
  const { standings, me, options, status } = state;
  const canRemove = useIsHost(state) && status !== 'finished';
  const pager = usePages(contest, lines);
  const page = standings.slice(0, lines);
  const isOwn = ({ playerId }: ContestStanding) => playerId === me?.playerId;
  const isAbove = (me?.rank ?? Infinity) < (page[0]?.rank ?? Infinity);
  const shown = !me || page.some(isOwn) ? page : isAbove ? [me, ...page] : [...page, me];

  return (
    <div className="ranking">
      <table>
        <thead className="visually-hidden">
          <tr>
            <th scope="col">{t`Rank`}</th>
            <th scope="col">{t`Player`}</th>
            <th scope="col" className="ranking__net">
              {t`Won or lost`}
            </th>
            <th scope="col">{t`Chips`}</th>
            {canRemove && <th scope="col">{t`Remove`}</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map((line) => (
            <tr
              key={line.playerId}
              data-own={isOwn(line) || undefined}
              data-out={!!noteOf(line, options) || undefined}
            >
              <td>
                <Rank rank={line.rank} />
              </td>
              <th scope="row">
                <div>
                  <Entrant line={line} among={shown} />
                  {isOwn(line) && <span className="tag">{t`You`}</span>}
                  {noteOf(line, options) && <small>{noteOf(line, options)}</small>}
                </div>
              </th>
              <td className="ranking__net">
                {!isKnockout(options) && <Net value={line.chips - line.startChips} />}
              </td>
              <td>
                <ChipCount value={line.chips} />
              </td>
              {canRemove && (
                <td className="ranking__remove">
                  <RemoveButton contest={contest} line={line} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {pager}
    </div>
  );
}

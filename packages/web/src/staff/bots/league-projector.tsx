import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { Dialog } from '../../design/dialog.js';
import { Icon } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';
import { Name } from '../../design/name.js';
import { formatAverage } from '../../design/numbers.js';
import { introductions } from '../../games/introductions.js';
import { doubtOf, inOrder, intervalsAmong, keyOf, labelOf, placeOf } from './league-lines.js';
import './league-projector.css';
import type { Standing } from './use-league-run.js';

/** A line takes about this many times its height in width, and a screen is 16 by 9 less its heading. */
const LINE_WIDTH_TO_HEIGHT = 15;
const SCREEN_WIDTH_TO_HEIGHT = 2.1;

export function ProjectButton({ onClick }: { onClick: () => void }) {
  return (
    <button className="button button--small" aria-haspopup="dialog" onClick={onClick}>
      <Icon name="screen" /> {t`Show on the projector`}
    </button>
  );
}

/** Covers the console, and shows no real name. Each line is placed by its rank, so that it slides when that changes. */
export function LeagueProjector({
  league,
  share,
  onClose,
}: {
  league: Standing;
  share: number;
  onClose: () => void;
}) {
  const { results } = league;
  const [className, game] = [isolate(league.class), introductions[league.game].title()];
  const columns = Math.max(
    1,
    Math.round(Math.sqrt((results.length * SCREEN_WIDTH_TO_HEIGHT) / LINE_WIDTH_TO_HEIGHT)),
  );
  const rows = Math.max(8, Math.ceil(results.length / columns));
  const [ranked, intervalOf, labels] = [inOrder(results), intervalsAmong(results), results.map(labelOf)];
  return (
    <Dialog open className="league-projector" title={t`${className}: the ${game} league`} onClose={onClose}>
      {share < 1 ? (
        <progress className="league-progress" aria-label={t`Played so far`} value={share || undefined} />
      ) : (
        <p role="status">{t`Final places, by chips won in a hand`}</p>
      )}
      <ul style={{ '--columns': columns, '--rows': rows } as CSSProperties}>
        {results.map((line) => {
          const index = ranked.indexOf(line);
          return (
            <li
              key={keyOf(line)}
              data-first={line.place === 1 || undefined}
              data-builtin={line.playerId === null || undefined}
              style={{ '--column': Math.floor(index / rows), '--row': index % rows } as CSSProperties}
            >
              <b>{placeOf(line)}</b>
              <Name oneLine among={labels}>
                {labelOf(line)}
              </Name>
              <small>{doubtOf(line)}</small>
              {intervalOf(line)}
              <b dir="ltr">{line.place !== null && formatAverage(line.mean)}</b>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

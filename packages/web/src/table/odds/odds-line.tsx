import { dealerOf, type Odds, rivalOf, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { wordsFor } from '../../games/move-words.js';
import { nameAt } from '../../games/naming.js';
import { presentations } from '../../games/presentations.js';
import './odds.css';

/** Rounding never turns a long shot into "never", or a near thing into "always". */
function percent(chance: number): string {
  const text = (100 * chance).toFixed(1);
  if (text === '0.0') return chance > 1e-12 ? '<0.1%' : '0%';
  if (text === '100.0') return chance < 1 - 1e-12 ? '>99.9%' : '100%';
  return `${text}%`;
}

function Figure({
  move,
  rival,
  win,
  draw,
}: {
  move: string | null;
  rival: string;
  win: number;
  draw: number;
}) {
  const [wins, ties] = [<b>{percent(win)}</b>, percent(draw)];
  if (move)
    return draw > 0 ? (
      <Trans>
        {move} wins {wins}, ties {ties}
      </Trans>
    ) : (
      <Trans>
        {move} wins {wins}
      </Trans>
    );
  return draw > 0 ? (
    <Trans>
      Beats {rival} {wins}, ties {ties}
    </Trans>
  ) : (
    <Trans>
      Beats {rival} {wins}
    </Trans>
  );
}

interface Props {
  odds: Odds;
  view: TableView;
  position: number;
  hasBars?: boolean;
}

/** The chance of beating the dealer, or a dealer's of beating the leader: one figure, or one for each move with the better marked. */
export function OddsLine({ odds, view: { hand, options }, position, hasBars = false }: Props) {
  const { game } = options;
  const rival =
    hand && position === dealerOf(hand) ? nameAt(hand, rivalOf(hand, position), null) : t`the dealer`;
  const best = Math.max(...odds.map(({ win, lose }) => win - lose));
  // In the order of the buttons below.
  const placeOf = (move: string | null) => presentations[game].buttons.flat().indexOf(move ?? '');
  const ordered = odds.toSorted((a, b) => placeOf(a.move) - placeOf(b.move));
  return (
    <span className="odds" role="status">
      {ordered.map(({ move, win, draw, lose }) => (
        <span key={move} className="odds__move">
          <span>
            <Figure {...{ win, draw, rival }} move={move && wordsFor(game, move).name()} />
            {odds.length > 1 && win - lose === best && <em> · {t`best`}</em>}
          </span>
          {hasBars && (
            <span className="odds__bar" aria-hidden="true">
              <i style={{ width: `${100 * win}%` }} />
              <i style={{ width: `${100 * draw}%` }} />
            </span>
          )}
        </span>
      ))}
    </span>
  );
}

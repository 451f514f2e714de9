import { dealerOf, type Odds, rivalOf, type TableView } from '@baize/rules';
import { wordsFor } from '../games/index.js';
import { nameAt } from '../games/naming.js';
import './odds.css';

/** Rounding never turns a long shot into "never", or a near thing into "always". */
function percent(chance: number): string {
  const text = (100 * chance).toFixed(1);
  if (text === '0.0') return chance > 1e-12 ? '<0.1%' : '0%';
  if (text === '100.0') return chance < 1 - 1e-12 ? '>99.9%' : '100%';
  return `${text}%`;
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
    hand && position === dealerOf(hand) ? nameAt(hand, rivalOf(hand, position), null) : 'the dealer';
  const best = Math.max(...odds.map(({ win, lose }) => win - lose));
  // In the order of the buttons below.
  const ordered = odds.toSorted(
    (a, b) => Number(!!wordsFor(game, a.move ?? '').main) - Number(!!wordsFor(game, b.move ?? '').main),
  );
  return (
    <span className="odds" role="status">
      {ordered.map(({ move, win, draw, lose }) => (
        <span key={move} className="odds__move">
          <span>
            {move ? `${wordsFor(game, move).label} wins` : `Beats ${rival}`} <b>{percent(win)}</b>
            {draw > 0 && `, ties ${percent(draw)}`}
            {odds.length > 1 && win - lose === best && <em> · best</em>}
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

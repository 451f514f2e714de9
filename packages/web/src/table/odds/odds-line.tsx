import type { GameId, Odds } from '@baize/rules';
import { wordsFor } from '../games/index.js';
import './odds.css';

/** Rounding never turns a long shot into "never", or a near thing into "always". */
function percent(chance: number): string {
  const text = (100 * chance).toFixed(1);
  if (text === '0.0') return chance > 1e-12 ? '<0.1%' : '0%';
  if (text === '100.0') return chance < 1 - 1e-12 ? '>99.9%' : '100%';
  return `${text}%`;
}

/** The chance of beating the dealer: one figure, or one for each move with the better marked. */
export function OddsLine({ odds, game, hasBars = false }: { odds: Odds; game: GameId; hasBars?: boolean }) {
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
            {move ? `${wordsFor(game, move).label} wins` : 'Beats the dealer'} <b>{percent(win)}</b>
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

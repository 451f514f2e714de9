import { dealerOf, legalMoves, type Odds, rivalOf, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { wordsFor } from '../../games/move-words.js';
import { nameAt } from '../../games/naming.js';
import { percent } from '../../games/percent.js';
import { presentations } from '../../games/presentations.js';
import './odds.css';

function Figure({
  move,
  rival,
  win,
  draw,
}: {
  move: string | null;
  /** Null for the dealer. */
  rival: string | null;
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
  if (rival === null)
    return draw > 0 ? (
      <Trans>
        Beats the dealer {wins}, ties {ties}
      </Trans>
    ) : (
      <Trans>Beats the dealer {wins}</Trans>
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
export function OddsLine({ odds, view, position, hasBars = false }: Props) {
  const { hand, options } = view;
  const { game } = options;
  const choices = legalMoves(view, hand?.players[position]?.playerId ?? '');
  const sentence = hand && presentations[game].oddsText?.(odds, hand, position, choices);
  if (sentence)
    return (
      <span className="odds" role="status">
        {sentence}
      </span>
    );
  const rival = hand && position === dealerOf(hand) ? nameAt(hand, rivalOf(hand, position), null) : null;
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

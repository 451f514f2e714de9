import { awaitsStart, sum, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { ChipCount, formatChips } from '../../design/chips.js';
import { introductions } from '../../games/introductions.js';
import { openPotsOf, potsOf } from '../../games/pots.js';
import type { Caption } from '../../games/presentation.js';
import { presentations } from '../../games/presentations.js';
import { endingOf } from '../../games/result-words.js';
import { chipsFor } from './flights.js';

function captionOf({ hand, options }: TableView, viewerId: string | null): Caption {
  if (hand?.result) return endingOf(options.game, hand, viewerId);
  if (hand) return presentations[options.game].situation(hand, viewerId);
  return { headline: introductions[options.game].title(), detail: presentations[options.game].motto() };
}

export function progressOf({ hand, options, contest }: TableView): string | null {
  if (!hand) return null;
  const { number } = hand;
  return (!hand.result && presentations[options.game].progress(hand, !!contest)) || t`Hand ${number}`;
}

/** The pot, and what is going on. */
export function Middle({ view, viewerId }: { view: TableView; viewerId: string | null }) {
  const { hand, options, paused } = view;
  const pot = sum(hand?.players.map(({ stake }) => stake) ?? []);
  const { headline, detail } = captionOf(view, viewerId);
  const pots = hand ? potsOf(hand, viewerId) : [];
  const openPots = hand && !hand.result ? openPotsOf(hand) : [];
  const progress = progressOf(view);

  return (
    <div className="felt__middle">
      {progress && <p className="felt__round">{progress}</p>}
      {hand && (
        <p className="pot">
          <span className="pot__stack" aria-hidden="true">
            {Array.from({ length: hand.result ? 0 : chipsFor(pot) }, (_, index) => (
              <i key={index} />
            ))}
          </span>
          <small>{t`Pot`}</small> <ChipCount key={hand.id} value={pot} />
        </p>
      )}
      {pots.length > 1 ? (
        <ul className="felt__pots">
          {pots.map(({ title, chips, winners }) => (
            <li key={title}>
              {title}: {formatChips(chips)} <b>{winners}</b>
            </li>
          ))}
        </ul>
      ) : (
        <p className="felt__caption">
          <b>{headline}</b> {openPots.length > 1 ? null : <span>{detail}</span>}
        </p>
      )}
      {openPots.length > 1 && (
        <ul className="felt__pots">
          {openPots.map(({ title, chips }) => (
            <li key={title}>
              {title}: {formatChips(chips)}
            </li>
          ))}
        </ul>
      )}
      {paused && !awaitsStart(view) && (
        <p className="felt__paused">{view.next ? t`Paused` : t`Pausing after this hand`}</p>
      )}
    </div>
  );
}

import { awaitsStart, potsWon, sum, type HandView, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { ChipCount, formatChips } from '../../design/chips.js';
import { introductions } from '../../games/introductions.js';
import { openPotsOf, potsOf } from '../../games/pots.js';
import type { Caption } from '../../games/presentation.js';
import { presentations } from '../../games/presentations.js';
import { bigWinners, endingOf } from '../../games/result-words.js';
import { chipsFor } from './flights.js';
import type { Scene } from './stage.js';

export function captionOf({ hand, options }: TableView, viewerId: string | null): Caption {
  if (hand?.result) return endingOf(options.game, hand, viewerId);
  if (hand) return presentations[options.game].situation(hand, viewerId);
  return { headline: introductions[options.game].title(), detail: presentations[options.game].motto() };
}

function progressOf({ hand, options, contest }: TableView): string | null {
  if (!hand) return null;
  const { number } = hand;
  return (!hand.result && presentations[options.game].progress(hand, !!contest)) || t`Hand ${number}`;
}

export function Pot({ hand }: { hand: HandView }) {
  const chips = sum(hand.players.map(({ stake }) => stake)) - (potsWon(hand).returned?.chips ?? 0);
  const isBig = bigWinners(hand).length > 0;
  return (
    <p className="pot" data-big={isBig || undefined}>
      <span className="pot__stack" aria-hidden="true">
        {Array.from({ length: hand.result ? 0 : chipsFor(chips) }, (_, index) => (
          <i key={index} />
        ))}
      </span>
      <small>{isBig ? t`Big pot` : t`Pot`}</small> <ChipCount key={hand.id} value={chips} />
    </p>
  );
}

export const Paused = ({ view }: { view: TableView }) =>
  view.paused &&
  !awaitsStart(view) && <p className="felt__paused">{view.next ? t`Paused` : t`Pausing after this hand`}</p>;

/** The pot, and what is going on. */
export function Middle({ scene: { view }, viewerId }: { scene: Scene; viewerId: string | null }) {
  const { hand } = view;
  const { headline, detail } = captionOf(view, viewerId);
  const pots = hand ? potsOf(hand, viewerId) : [];
  const openPots = hand && !hand.result ? openPotsOf(hand) : [];
  const progress = progressOf(view);

  return (
    <div className="felt__middle">
      {progress && <p className="felt__round">{progress}</p>}
      {hand && <Pot hand={hand} />}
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
      <Paused view={view} />
    </div>
  );
}

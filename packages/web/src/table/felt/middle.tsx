import { awaitsStart, games, sum, type TableView } from '@baize/rules';
import { ChipCount, formatChips } from '../../design/chips.js';
import { presentations } from '../games/index.js';
import type { Caption } from '../games/presentation.js';
import { potsOf, potsSoFar } from '../results/pots.js';
import { endingOf } from '../results/result-words.js';
import { chipsFor } from './flights.js';

function captionOf({ hand, options }: TableView, viewerId: string | null): Caption {
  if (hand?.result) return endingOf(options.game, hand, viewerId);
  if (hand) return presentations[options.game].situation(hand, viewerId);
  return { headline: games[options.game].title, detail: presentations[options.game].motto };
}

/** The pot, and what is going on. */
export function Middle({ view, viewerId }: { view: TableView; viewerId: string | null }) {
  const { hand, options, paused } = view;
  const { rounds } = presentations[options.game];
  const pot = sum(hand?.players.map(({ stake }) => stake) ?? []);
  const { headline, detail } = captionOf(view, viewerId);
  const pots = hand ? potsOf(hand, viewerId) : [];
  const openPots = hand && !hand.result ? potsSoFar(hand) : [];
  // In a contest, a round is something else.
  const stage = view.contest ? 'Bet' : 'Round';
  const progress =
    hand && !hand.result && rounds && hand.round > 0
      ? `${stage} ${hand.round} of ${rounds}`
      : hand && `Hand ${hand.number}`;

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
          <small>Pot</small> <ChipCount key={hand.id} value={pot} />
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
        <p className="felt__paused">{view.next ? 'Paused' : 'Pausing after this hand'}</p>
      )}
    </div>
  );
}

import type { GameId, HandView } from '@baize/rules';
import { PlayingCard } from '../../cards/playing-card.js';
import { formatChips, Net } from '../../design/chips.js';
import { Name } from '../../design/name.js';
import { reasonAt } from '../games/naming.js';
import { potsOf } from './pots.js';
import { endingOf, netAt } from './result-words.js';
import './results.css';

/** Who won or lost what and why, and how the pots were split. */
export function ResultList({
  game,
  hand,
  viewerId,
}: {
  game: GameId;
  hand: HandView;
  viewerId: string | null;
}) {
  if (hand.result?.stopped) return <p>This hand was stopped. {endingOf(game, hand, viewerId).detail}.</p>;
  const pots = potsOf(hand, viewerId);
  return (
    <ul className="result-list">
      {hand.players.map(({ playerId, name, cards }, position) => (
        <li key={playerId}>
          <p>
            <b>{playerId === viewerId ? 'You' : <Name>{name}</Name>}</b>{' '}
            <small>{reasonAt(game, hand, position)}</small>
          </p>
          <span className="result-list__cards">
            {cards.map((card, index) => (
              <PlayingCard key={index} card={card} game={game} />
            ))}
          </span>
          <Net value={netAt(hand, position)} />
        </li>
      ))}
      {pots.length > 1 &&
        pots.map(({ title, chips, winners, contest }) => (
          <li key={title}>
            <p>
              <b>
                {title}: {formatChips(chips)}, {winners}
              </b>{' '}
              <small>{contest}</small>
            </p>
          </li>
        ))}
    </ul>
  );
}

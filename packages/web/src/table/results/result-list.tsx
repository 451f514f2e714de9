import type { Card, GameId, HandView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { GameCard } from '../../cards/game-card.js';
import { formatChips, Net } from '../../design/chips.js';
import { PersonName } from '../../design/name.js';
import { potsOf, returnedText } from '../../games/pots.js';
import { endingOf, netAt, reasonAt } from '../../games/result-words.js';
import { usePreferences } from '../preferences.js';
import './results.css';

const Cards = ({ cards, game }: { cards: (Card | null)[]; game: GameId }) => (
  <span className="result-list__cards">
    {cards.map((card, index) => (
      <GameCard key={index} card={card} game={game} />
    ))}
  </span>
);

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
  const fourColours = usePreferences((preferences) => preferences.fourColours);
  if (hand.result?.stopped) {
    const { detail } = endingOf(game, hand, viewerId);
    return <p>{t`This hand was stopped. ${detail}.`}</p>;
  }
  const pots = potsOf(hand, viewerId);
  return (
    <ul className="result-list" data-four-colours={fourColours || undefined}>
      {!!hand.board?.length && (
        <li>
          <p>
            <b>{t`Shared cards`}</b>
          </p>
          <Cards cards={hand.board} game={game} />
        </li>
      )}
      {hand.players.map(({ playerId, cards, ...person }, position) => (
        <li key={playerId}>
          <p>
            <b>{playerId === viewerId ? t`You` : <PersonName person={person} />}</b>{' '}
            <small>{reasonAt(game, hand, position)}</small> <small>{returnedText(hand, position)}</small>
          </p>
          <Cards cards={cards} game={game} />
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

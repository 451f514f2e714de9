import { type HandView, potsSoFar } from '@baize/rules';
import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { GameCard } from '../../../cards/game-card.js';
import { formatChips } from '../../../design/numbers.js';
import { BOARD_SIZE, winningCards } from '../../../games/holdem/showdown.js';
import { potsOf } from '../../../games/pots.js';
import { captionOf, Paused, Pot } from '../middle.js';
import type { Scene } from '../stage.js';

/** The flop's cards come one after another. */
const FLOP_SIZE = 3;

/** The main pot and the side pots. Bets that still lie before their players close none, since others may match them. */
function openPotsText({ players, turn }: HandView): string {
  const gathered = players.map((player) =>
    turn && player.bet ? { ...player, stake: player.stake - player.bet, status: 'playing' as const } : player,
  );
  const [main = '', ...others] = potsSoFar({ players: gathered }).map(formatChips);
  const sides = others.join(' + ');
  return sides && t`Main ${main} · side ${sides}`;
}

/** The side pots that went to others than the main pot did. */
function wonPotsText(hand: HandView, viewerId: string | null): string {
  const [main, ...sides] = potsOf(hand, viewerId);
  const others = sides.filter(({ winners }) => winners !== main?.winners);
  return others.map(({ title, chips, winners }) => `${title} ${formatChips(chips)}: ${winners}`).join(' · ');
}

/** The middle of a table with shared cards: the pot, those cards, and how the hand ended. */
export function Board({ scene: { view }, viewerId }: { scene: Scene; viewerId: string | null }) {
  const { hand, options } = view;
  const { headline, detail } = captionOf(view, viewerId);
  const lit = hand ? winningCards(hand) : [];
  const sidePots = hand && (hand.result ? wonPotsText(hand, viewerId) : openPotsText(hand));
  return (
    <div className="board" data-empty={!hand || undefined}>
      <div className="board__above">{hand && <Pot hand={hand} />}</div>
      {hand && (
        <div key={hand.id} className="board__cards" role="group" aria-label={t`Shared cards`}>
          {Array.from({ length: BOARD_SIZE }, (_, index) => {
            const card = hand.board?.[index];
            return (
              <div
                key={index}
                data-lit={card && lit.length > 0 ? lit.includes(card) : undefined}
                style={{ '--order': index < FLOP_SIZE ? index : 0 } as CSSProperties}
              >
                {card && <GameCard card={card} game={options.game} />}
              </div>
            );
          })}
        </div>
      )}
      <div className="board__below">
        {!headline && <Paused view={view} />}
        {headline && (
          <p className="felt__caption">
            <b>{headline}</b> <span>{detail}</span>
          </p>
        )}
        {sidePots && <p className="board__pots">{sidePots}</p>}
      </div>
    </div>
  );
}

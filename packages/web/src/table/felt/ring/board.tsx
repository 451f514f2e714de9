import type { HandView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { GameCard } from '../../../cards/game-card.js';
import { formatChips } from '../../../design/numbers.js';
import { BOARD_SIZE, winningCards } from '../../../games/holdem/showdown.js';
import { openPotsOf, potsOf } from '../../../games/pots.js';
import { captionOf, Paused, Pot } from '../middle.js';
import type { Scene } from '../stage.js';

/** The flop's cards come one after another. */
const FLOP_SIZE = 3;

/** Bets that still lie before their players close no pot, since others may yet match them. */
function sidePotsText(hand: HandView, viewerId: string | null): string {
  const gathered = hand.players.map((player) => {
    const bet = hand.turn ? (player.bet ?? 0) : 0;
    return { ...player, stake: player.stake - bet, status: bet > 0 ? ('playing' as const) : player.status };
  });
  const pots = hand.result
    ? potsOf(hand, viewerId).map(({ title, chips, winners }) => `${title} ${formatChips(chips)}: ${winners}`)
    : openPotsOf({ players: gathered }).map(({ title, chips }) => `${title} ${formatChips(chips)}`);
  return pots.length > 1 ? pots.slice(hand.result ? 1 : 0).join(' · ') : '';
}

/** The middle of a table with shared cards: the pot, those cards, and how the hand ended. */
export function Board({ scene: { view }, viewerId }: { scene: Scene; viewerId: string | null }) {
  const { hand, options } = view;
  const { headline, detail } = captionOf(view, viewerId);
  const lit = hand ? winningCards(hand) : [];
  const sidePots = hand && sidePotsText(hand, viewerId);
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
        <Paused view={view} />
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

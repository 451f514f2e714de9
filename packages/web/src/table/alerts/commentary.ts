import { dealerOf, games, type HandView, legalMoves, type TableEvent, type TableView } from '@baize/rules';
import { select, t } from '@lingui/core/macro';
import { cardName } from '../../cards/card-words.js';
import { valueText } from '../../cards/game-card.js';
import { isolate } from '../../design/isolate.js';
import { formatChips } from '../../design/numbers.js';
import { moveText } from '../../games/move-words.js';
import { listOf, positionOf, subjectAt } from '../../games/naming.js';
import { potsOf } from '../../games/pots.js';
import type { Caption } from '../../games/presentation.js';
import { presentations } from '../../games/presentations.js';
import { endingOf, resultFor } from '../../games/result-words.js';
import type { Step } from '../felt/stage.js';

/** Statuses that no move has already told of. */
const TOLD_STATUSES = ['allIn', 'bust', 'won'];

const sentence = ({ headline, detail }: Caption) => `${headline}. ${detail}.`;

/** What a player's cards amount to, to follow the news of a card. */
function labelText({ options: { game } }: TableView, hand: HandView, position: number): string {
  const label = games[game].label(hand.players[position]?.cards ?? []);
  if (!label || !('total' in label)) return '';
  const total = valueText(game, label.total);
  return label.partial ? t`Showing ${total}.` : t`Total ${total}.`;
}

type PlayersEvent = Extract<TableEvent, { position: number }>;

function ofPlayer(event: PlayersEvent, view: TableView, hand: HandView, viewerId: string | null) {
  const { game } = view.options;
  const { who, name } = subjectAt(hand, [event.position], viewerId);
  const labelled = (news: string) => `${news} ${labelText(view, hand, event.position)}`.trim();
  switch (event.type) {
    case 'dealt': {
      if (!event.card) return t`${name} got a card face down.`;
      const card = cardName(event.card);
      return labelled(
        event.faceDown
          ? select(who, {
              you: `You got the ${card} face down.`,
              other: `${name} got the ${card} face down.`,
            })
          : select(who, { you: `You got the ${card}.`, other: `${name} got the ${card}.` }),
      );
    }
    case 'revealed': {
      const cards = listOf(event.cards.map(cardName));
      return labelled(
        select(who, { you: `You turned up the ${cards}.`, other: `${name} turned up the ${cards}.` }),
      );
    }
    case 'caller':
      return sentence(presentations[game].situation(hand, viewerId));
    case 'moved':
      return `${moveText(game, hand, event, viewerId)}.`;
    case 'bet': {
      if (event.position !== dealerOf(hand)) return null;
      const chips = formatChips(event.amount);
      return select(who, { you: `You put in ${chips}.`, other: `${name} put in ${chips}.` });
    }
    case 'status': {
      const status = presentations[game].statuses[event.status]?.();
      return status && TOLD_STATUSES.includes(event.status) ? `${name}: ${status}.` : null;
    }
    default:
      return null;
  }
}

function ofHand(event: TableEvent, view: TableView, hand: HandView, viewerId: string | null): string | null {
  if ('position' in event) return ofPlayer(event, view, hand, viewerId);
  const { game } = view.options;
  switch (event.type) {
    case 'started': {
      const { number } = hand;
      if (view.options.dealer !== 'players') return t`Hand ${number}.`;
      const { who, name } = subjectAt(hand, [dealerOf(hand)], viewerId);
      return select(who, { you: `Hand ${number}. You deal.`, other: `Hand ${number}. ${name} deals.` });
    }
    case 'round': {
      const progress = presentations[game].progress(hand, !!view.contest);
      return progress && `${progress}.`;
    }
    case 'turn': {
      const choices = legalMoves(view, viewerId ?? '');
      if (choices.length === 0) return null;
      const question = presentations[game].question(hand, positionOf(hand, viewerId), choices);
      return t`Your turn. ${question}`;
    }
    case 'ended': {
      const pots = potsOf(hand, viewerId).map(
        ({ title, chips, winners }) => `${title}, ${chips}: ${winners}.`,
      );
      const captions = new Set(
        [endingOf(game, hand, viewerId), resultFor(game, hand, viewerId)].map(sentence),
      );
      return [...captions, ...(pots.length > 1 ? pots : [])].join(' ');
    }
    default:
      return null;
  }
}

/** An event in words. It is made from the viewer's own view, so it can say nothing that they may not see. */
export function commentOn({ event, view }: Step, viewerId: string | null): string | null {
  switch (event.type) {
    case 'sat': {
      const name = isolate(event.occupant.name);
      return t`${name} sat down.`;
    }
    case 'left': {
      const number = event.seat + 1;
      return t`Seat ${number} is free.`;
    }
    case 'configured':
      return event.paused ? t`The host has paused the table.` : t`The host has changed the table’s settings.`;
    default:
      return view.hand && ofHand(event, view, view.hand, viewerId);
  }
}

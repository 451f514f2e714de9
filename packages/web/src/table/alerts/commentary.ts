import {
  dealerOf,
  type GameId,
  type HandStep,
  type HandView,
  type Move,
  legalMoves,
  type TableEvent,
  type TableView,
  totalOf,
} from '@baize/rules';
import { cardName, valueText } from '../../cards/card-words.js';
import type { Step } from '../felt/stage.js';
import { presentations, wordsFor } from '../games/index.js';
import { listOf, nameAt, positionOf, theyDo } from '../games/naming.js';
import { type Caption, STATUS_WORDS } from '../games/presentation.js';
import { potsOf } from '../results/pots.js';
import { endingOf, resultFor } from '../results/result-words.js';

const CAUSES = { timeout: ', out of time', left: ', having left', broke: ', out of chips' };
const sentence = ({ headline, detail }: Caption) => `${headline}. ${detail}.`;

export function moveText(
  game: GameId,
  hand: HandView,
  { position, move, amount, cause }: Extract<HandStep, Move>,
  viewerId: string | null,
): string {
  return `${nameAt(hand, position, viewerId)} ${wordsFor(game, move).past}${amount ? ` ${amount}` : ''}${cause ? CAUSES[cause] : ''}`;
}

function ofHand(event: TableEvent, view: TableView, hand: HandView, viewerId: string | null): string | null {
  const { game } = view.options;
  const player = 'position' in event ? hand.players[event.position] : undefined;
  const name = 'position' in event ? nameAt(hand, event.position, viewerId) : '';
  const cards = player?.cards ?? [];
  const total = `${cards.includes(null) ? 'showing' : 'total'} ${valueText(game, totalOf(game, cards))}`;
  switch (event.type) {
    case 'started':
      return `Hand ${hand.number}.${view.options.dealer === 'players' ? ` ${theyDo(hand, [dealerOf(hand)], viewerId, 'deal')}.` : ''}`;
    case 'round':
      return presentations[game].rounds ? `Round ${event.round}.` : null;
    case 'dealt':
      return event.card
        ? `${name} got the ${cardName(event.card)}${event.faceDown ? ' face down' : ''}, ${total}.`
        : `${name} got a card face down.`;
    case 'caller':
      return sentence(presentations[game].situation(hand, viewerId));
    case 'moved':
      return `${moveText(game, hand, event, viewerId)}.`;
    case 'bet':
      return event.position === dealerOf(hand) ? `${name} put in ${event.amount}.` : null;
    case 'status':
      return ['allIn', 'bust', 'won'].includes(event.status)
        ? `${name}: ${STATUS_WORDS[event.status]}.`
        : null;
    case 'revealed':
      return `${name} turned up the ${listOf(event.cards.map(cardName))}, ${total}.`;
    case 'turn': {
      const choices = legalMoves(view, viewerId ?? '');
      return choices.length > 0
        ? `Your turn. ${presentations[game].question(hand, positionOf(hand, viewerId), choices)}`
        : null;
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
  if (event.type === 'sat') return `${event.occupant.name} sat down.`;
  if (event.type === 'left') return `Seat ${event.seat + 1} is free.`;
  if (event.type === 'configured')
    return event.paused ? 'The host has paused the table.' : 'The host has changed the table’s settings.';
  return view.hand && ofHand(event, view, view.hand, viewerId);
}

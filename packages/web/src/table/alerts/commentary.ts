import { dealerOf, games, type HandView, legalMoves, type TableEvent, type TableView } from '@baize/rules';
import { select, t } from '@lingui/core/macro';
import { cardName } from '../../cards/card-words.js';
import { valueText } from '../../cards/game-card.js';
import { isolate } from '../../design/isolate.js';
import { formatChips } from '../../design/numbers.js';
import { handName } from '../../games/holdem/hand-names.js';
import { runOutChances } from '../../games/holdem/showdown.js';
import { moveText } from '../../games/move-words.js';
import { listOf, nameAt, positionOf, subjectAt } from '../../games/naming.js';
import { percent } from '../../games/percent.js';
import { potsOf } from '../../games/pots.js';
import type { Caption } from '../../games/presentation.js';
import { presentations } from '../../games/presentations.js';
import { endingOf, resultFor } from '../../games/result-words.js';
import { withFullStop } from '../../words/punctuation.js';
import type { Step } from '../felt/stage.js';

/** Statuses that no move has already told of. */
const TOLD_STATUSES = ['allIn', 'bust', 'won', 'mucked'];

const sentence = ({ headline, detail }: Caption) => [headline, detail].map(withFullStop).join(' ');

/** What a player's cards amount to, to follow the news of a card. */
function labelText({ options: { game } }: TableView, hand: HandView, position: number): string {
  const label = games[game].label(hand.players[position]?.cards ?? [], hand.board);
  if (!label) return '';
  if ('best' in label) return withFullStop(handName(label.best));
  const total = valueText(game, label.total);
  return label.partial ? t`Showing ${total}.` : t`Total ${total}.`;
}

function chancesText(hand: HandView, viewerId: string | null): string {
  const all = runOutChances(hand);
  const chances = listOf(
    all.map(({ position, share }) => `${nameAt(hand, position, viewerId)} ${percent(share, 0)}`),
  );
  if (all.length === 0) return '';
  return ` ${all.some(({ estimate }) => estimate) ? t`Estimated chances: ${chances}.` : t`Chances: ${chances}.`}`;
}

type PlayersEvent = Extract<TableEvent, { position: number }>;

function ofPlayer(event: PlayersEvent, view: TableView, hand: HandView, viewerId: string | null) {
  const { game } = view.options;
  const { who, name } = subjectAt(hand, [event.position], viewerId);
  const labelled = (news: string) => `${news} ${labelText(view, hand, event.position)}`.trim();
  switch (event.type) {
    case 'dealt': {
      // Where everyone gets the same two hidden cards, only one's own are news.
      if (!event.card) return hand.board ? null : t`${name} got a card face down.`;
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
      return (
        labelled(
          select(who, { you: `You turned up the ${cards}.`, other: `${name} turned up the ${cards}.` }),
        ) + chancesText(hand, viewerId)
      );
    }
    case 'caller':
      return sentence(presentations[game].situation(hand, viewerId));
    case 'moved':
      return withFullStop(moveText(game, hand, event, viewerId));
    case 'bet': {
      const chips = formatChips(event.amount);
      if (event.forced)
        return event.forced === 'ante'
          ? null
          : select(who, {
              you: `You posted a blind of ${chips}.`,
              other: `${name} posted a blind of ${chips}.`,
            });
      if (hand.board || event.position !== dealerOf(hand)) return null;
      return select(who, { you: `You put in ${chips}.`, other: `${name} put in ${chips}.` });
    }
    case 'returned': {
      const chips = formatChips(event.amount);
      return select(who, {
        you: `You got back ${chips} that nobody matched.`,
        other: `${name} got back ${chips} that nobody matched.`,
      });
    }
    case 'status': {
      const status = presentations[game].statuses[event.status]?.();
      return status && TOLD_STATUSES.includes(event.status) ? withFullStop(`${name}: ${status}`) : null;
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
      const button = hand.players.findIndex(({ seat }) => seat === hand.blinds?.button);
      if (button >= 0) {
        const { who, name } = subjectAt(hand, [button], viewerId);
        return select(who, {
          you: `Hand ${number}. You have the button.`,
          other: `Hand ${number}. ${name} has the button.`,
        });
      }
      if (view.options.dealer !== 'players') return t`Hand ${number}.`;
      const { who, name } = subjectAt(hand, [dealerOf(hand)], viewerId);
      return select(who, { you: `Hand ${number}. You deal.`, other: `Hand ${number}. ${name} deals.` });
    }
    case 'round': {
      const progress = presentations[game].progress(hand, !!view.contest);
      return progress && withFullStop(progress);
    }
    case 'board': {
      const own = positionOf(hand, viewerId);
      const isIn = hand.players[own]?.status !== 'folded' && own >= 0;
      const [cards, yours] = [listOf(event.cards.map(cardName)), labelText(view, hand, own)];
      return (isIn ? t`${cards}. Your hand: ${yours}` : withFullStop(cards)) + chancesText(hand, viewerId);
    }
    case 'turn': {
      const choices = legalMoves(view, viewerId ?? '');
      if (choices.length === 0) return null;
      const question = presentations[game].question(hand, positionOf(hand, viewerId), choices);
      return t`Your turn. ${question}`;
    }
    case 'ended': {
      const pots = potsOf(hand, viewerId).map(({ title, chips, winners }) =>
        withFullStop(`${title}, ${chips}: ${winners}`),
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
    case 'boughtIn': {
      const [name, chips] = [isolate(view.seats[event.seat]?.name ?? ''), formatChips(event.chips)];
      return t`${name} bought ${chips} in chips.`;
    }
    case 'left': {
      const number = event.seat + 1;
      const name = isolate(view.hand?.players.find(({ seat }) => seat === event.seat)?.name ?? '');
      if (name && event.reason === 'out') return t`${name} is out.`;
      if (name && event.reason === 'moved') return t`${name} has moved to another table.`;
      return t`Seat ${number} is free.`;
    }
    case 'level': {
      const [level, stakes] = [event.round, presentations[view.options.game].stakes(view.options)];
      return t`Level ${level}. ${stakes}.`;
    }
    case 'configured':
      if (event.paused) return t`The host has paused the table.`;
      // A contest also sends this as it directs its tables.
      return view.contest ? null : t`The host has changed the table’s settings.`;
    default:
      return view.hand && ofHand(event, view, view.hand, viewerId);
  }
}

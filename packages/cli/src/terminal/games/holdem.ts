import {
  cardsText,
  type Card,
  deedText,
  type HandPlayer,
  type HandView,
  isCard,
  isRed,
  itemAt,
  markedName,
  pokerLabel,
  pokerLabelText,
  potsSoFar,
  STREET_NAMES,
  sum,
} from '@baize/rules';
import { type Line, type Span, toned } from '../screen.js';
import { askForMove } from './holdem-question.js';
import type { Moment, TerminalGame } from './presentation.js';

const faces = (cards: readonly (Card | null)[]): Span[] =>
  cards.flatMap((card) => [' ', toned(card ? (isRed(card) ? 'red' : 'cyan') : 'dim', cardsText([card]))]);

/** A player's cards, with the best hand that they make so far. */
function holding({ cards }: HandPlayer, { board = [] }: HandView): Span[] {
  if (!cards.every(isCard)) return faces(cards);
  return [...faces(cards), ` (${pokerLabelText(pokerLabel([...board, ...cards]))})`];
}

const potText = (hand: HandView) => `Pot: ${sum(potsSoFar(hand))}`;

const boardLine = (hand: HandView): Line => [
  toned('bold', `${STREET_NAMES[hand.round - 1]}:`),
  ...faces(hand.board ?? []),
  `   ${potText(hand)}`,
];

function ownCards(hand: HandView, viewer: number): Line[] {
  const me = hand.players[viewer];
  return me?.cards.length === 2 && me.status !== 'folded' ? [['Your cards:', ...holding(me, hand)]] : [];
}

function tell({ event, hand, viewer }: Moment): Line[] {
  if (event.type === 'board') return ['', boardLine(hand), ...ownCards(hand, viewer)];
  if (!('position' in event)) return [];
  const player = itemAt(hand.players, event.position);
  if (event.type === 'dealt') return event.position === viewer ? ownCards(hand, viewer) : [];
  if (event.type === 'revealed') return [[`${markedName(player)} shows`, ...holding(player, hand)]];
  const isToldAsMove =
    event.type === 'moved' ||
    (event.type === 'bet' && !event.forced) ||
    (event.type === 'status' && event.status === 'folded');
  return isToldAsMove ? [] : [`${markedName(player)} ${deedText(event)}`];
}

function seatLine(player: HandPlayer, hand: HandView): Line {
  const { chips, bet, status } = player;
  const state = status === 'folded' ? 'folded' : status === 'allIn' ? 'all in' : `stack ${chips}`;
  return [`  ${markedName(player)}: ${state}${bet ? `, bet ${bet}` : ''}`, ...holding(player, hand)];
}

function potLines({ players, result }: HandView, viewer: number): Line[] {
  const pots = result?.pots ?? [];
  return pots.map(({ chips, winners }, index) => {
    const pot = pots.length === 1 ? 'the pot' : index === 0 ? 'the main pot' : 'a side pot';
    const names = new Intl.ListFormat('en-GB').format(
      winners.map((winner) => markedName(itemAt(players, winner))),
    );
    const text =
      winners.length > 1 ? `${names} share ${pot} of ${chips}` : `${names} wins ${pot} of ${chips}`;
    return toned(winners.includes(viewer) ? 'green' : 'bold', text);
  });
}

export const holdem: TerminalGame = {
  rules: [],
  bots: 3,
  heading: ({ number }) => toned('bold', `Hand ${number}`),
  roles({ players, blinds }) {
    const stacks = players.map(
      (player) =>
        `${markedName(player)} ${player.startChips}${player.seat === blinds?.button ? ' (button)' : ''}`,
    );
    return [toned('dim', `Stacks: ${stacks.join(', ')}`)];
  },
  moveText({ move, amount }, before) {
    if (move === 'call') return `calls ${before?.turn?.choices[0]?.cost}`;
    if (move !== 'raise') return move === 'fold' ? 'folds' : 'checks';
    return before?.players.some(({ bet }) => bet) ? `raises to ${amount}` : `bets ${amount}`;
  },
  tell,
  standing: (hand) => [...hand.players.map((player) => seatLine(player, hand)), boardLine(hand)],
  ending: (hand, viewer) => ['', ...potLines(hand, viewer)],
  closing: () => [],
  decide: askForMove,
};
